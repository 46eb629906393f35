//go:build browser && firefox

package e2e

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// firefox drives the browser through Marionette, its own remote protocol, in
// which each message is a length, a colon and that many bytes of JSON.
type firefox struct {
	*testing.T
	conn   net.Conn
	reader *bufio.Reader
}

// preferences pick a free port, and keep the browser's own services from reaching beyond this machine.
const preferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);`

func launchFirefox(t *testing.T) *firefox {
	esr, _ := exec.LookPath("firefox-esr")
	profile := t.TempDir()
	f := &firefox{T: t}
	f.must(os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600))
	cmd := exec.Command(cmp.Or(esr, "firefox"), "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env = append(os.Environ(), "HOME="+profile)
	f.must(cmd.Start())
	t.Cleanup(func() {
		if f.conn == nil {
			_ = cmd.Process.Kill()
		} else {
			f.write("Marionette:Quit", params{})
		}
		_ = cmd.Wait()
	})
	for deadline := time.Now().Add(patience); f.conn == nil; time.Sleep(100 * time.Millisecond) {
		if port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); err == nil {
			f.conn, _ = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		} else if time.Now().After(deadline) {
			t.Fatal("Firefox did not start")
		}
	}
	f.reader = bufio.NewReader(f.conn)
	f.read() // the greeting
	f.command("WebDriver:NewSession", params{})
	return f
}

func (f *firefox) must(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

// params are a command's arguments, which differ from one command to the next.
type params map[string]any

func (f *firefox) write(name string, p params) {
	message, _ := json.Marshal([]any{0, 1, name, p})
	_, err := fmt.Fprintf(f.conn, "%d:%s", len(message), message)
	f.must(err)
}

func (f *firefox) read() []byte {
	var length int
	_, err := fmt.Fscanf(f.reader, "%d:", &length)
	f.must(err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.reader, message)
	f.must(err)
	return message
}

func (f *firefox) command(name string, p params) json.RawMessage {
	f.Helper()
	f.write(name, p)
	var reply [4]json.RawMessage // type, ID, error, result
	f.must(json.Unmarshal(f.read(), &reply))
	if string(reply[2]) != "null" {
		f.Fatalf("%s: %s", name, reply[2])
	}
	var result struct{ Value json.RawMessage }
	f.must(json.Unmarshal(reply[3], &result))
	return result.Value
}

func (f *firefox) eval(expression string) json.RawMessage {
	f.Helper()
	return f.command("WebDriver:ExecuteScript", params{"script": "return " + expression, "args": []any{}, "sandbox": nil})
}

func (f *firefox) until(condition string) {
	f.Helper()
	for deadline := time.Now().Add(patience); string(f.eval("!!("+condition+")")) != "true"; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.Fatalf("never true: %s\nthe page shows: %s", condition, f.eval("document.body.innerText"))
		}
	}
}

func (f *firefox) open(url string) {
	f.Helper()
	f.command("WebDriver:Navigate", params{"url": "about:blank"})
	f.command("WebDriver:Navigate", params{"url": url})
	f.until(`document.documentElement.hasAttribute("data-ready")`)
	f.eval("(() => {" + probe + "})()")
}

// click clicks an element, and returns its ID.
func (f *firefox) click(element string) string {
	f.Helper()
	f.until(element)
	var reference struct {
		ID string `json:"element-6066-11e4-a52e-4f735466cecf"`
	}
	f.must(json.Unmarshal(f.eval(element), &reference))
	f.command("WebDriver:ElementClick", params{"id": reference.ID})
	return reference.ID
}

func (f *firefox) press(name string) { f.click(js("window.probe.control(%v)", name)) }
func (f *firefox) says(text string)  { f.until(js("window.probe.text().includes(%v)", text)) }
func (f *firefox) shows(line string) { f.until(js("window.probe.line() === %v", line)) }

func TestTheMainPathInFirefox(t *testing.T) {
	s, f := newSite(t), launchFirefox(t)
	f.open(s.URL + "/#p=" + classic)
	f.until(`document.querySelector(".board").offsetWidth > 300`)
	f.command("WebDriver:ElementSendKeys", params{"id": f.click("window." + cell(0)), "text": "4"})
	f.shows("4" + classic[1:])
	f.press("Check")
	f.says("Correct so far")
	f.press("Hint")
	f.says("Look at")
	f.until("navigator.serviceWorker.controller")

	s.stop()
	f.open(s.URL)
	f.shows("4" + classic[1:])
	f.press("Solve")
	f.shows(solution)
	f.press("New")
	f.press("Start")
	f.says("Easy")
	f.open(s.URL + "/#p=" + hitori8)
	f.press("Solve")
	f.says("trials in")
}
