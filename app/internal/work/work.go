// Package work answers the calls of package engine. It runs in the Web Worker,
// and in tests directly. A call is cancelled by ending the worker.
package work

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/pencilmark/pencilmark/app/internal/engine"
)

// job is one request being answered.
type job struct {
	context.Context
	file     []byte
	reply    func(engine.Reply)
	reported time.Time
}

// Answer handles a request, and sends its replies as they become known.
func Answer(r engine.Request, reply func(engine.Reply)) {
	j := &job{Context: context.Background(), file: r.File, reply: reply, reported: time.Now()}
	known := serve(j, r, engine.Solve, solve) || serve(j, r, engine.Diagnose, diagnose) ||
		serve(j, r, engine.Survey, survey) || serve(j, r, engine.Trace, trace) ||
		serve(j, r, engine.Explain, explain) || serve(j, r, engine.Rate, rate) ||
		serve(j, r, engine.Generate, create) || serve(j, r, engine.Lessons, lessons) ||
		serve(j, r, engine.Example, example) || serve(j, r, engine.Read, read) ||
		serve(j, r, engine.Forms, forms) || serve(j, r, engine.Write, write) ||
		serve(j, r, engine.QRCode, qrCode)
	if !known {
		reply(engine.Reply{Kind: engine.Failed, Body: fmt.Sprintf("there is no call %q", r.Call)})
	}
}

// serve answers the request if it is for this call. The types tie each handler to its call.
func serve[Q, A any](j *job, r engine.Request, call engine.Call[Q, A], handle func(*job, Q) (A, error)) bool {
	if r.Call != string(call) {
		return false
	}
	var question Q
	var answer A
	err := json.Unmarshal([]byte(r.Body), &question)
	if err == nil {
		answer, err = handle(j, question)
	}
	if err != nil {
		j.reply(engine.Reply{Kind: engine.Failed, Body: err.Error()})
	} else {
		send(j, engine.Last, answer)
	}
	return true
}

func send[T any](j *job, kind engine.ReplyKind, value T) {
	body, err := json.Marshal(value)
	if err != nil {
		kind, body = engine.Failed, []byte(err.Error())
	}
	j.reply(engine.Reply{Kind: kind, Body: string(body)})
}

// due reports whether the page has waited long enough to be told something.
func (j *job) due() bool {
	if time.Since(j.reported) < 100*time.Millisecond {
		return false
	}
	j.reported = time.Now()
	return true
}

func (j *job) progress(p engine.Progress) {
	if j.due() {
		send(j, engine.Working, p)
	}
}

func (j *job) fraction(done float64) { j.progress(engine.Progress{Done: int(done * 100), Total: 100}) }
