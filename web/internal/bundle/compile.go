package bundle

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Parts is what the Go toolchain contributes to a bundle.
type Parts struct {
	App, Worker, Reader, Photo []byte // wasm
	Runtime                    []byte // the JavaScript that Go's wasm runs on
	FirstScreen
}

// FirstScreen is what the page says before its wasm is live.
type FirstScreen struct {
	Body        string // HTML
	Description string
	// Words gives, for each language's tag, what the English in those two becomes.
	Words map[string]map[string]string
}

// Compile builds the parts from the source tree at root.
func Compile(root, version string) (Parts, error) {
	var p Parts
	env, err := goTool(root, nil, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return p, err
	}
	goRoot, moduleCache, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	if p.Runtime, err = os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js")); err != nil {
		return p, err
	}
	screen, err := goTool(root, nil, "run", "./app/internal/cmd/firstscreen")
	if err = cmp.Or(err, json.Unmarshal(screen, &p.FirstScreen)); err != nil {
		return p, err
	}

	out, err := os.MkdirTemp("", "pencilmark")
	if err != nil {
		return p, err
	}
	defer func() { _ = os.RemoveAll(out) }()
	overlay := filepath.Join(out, "overlay.json")
	if err := writeOverlay(overlay, root, goRoot, moduleCache); err != nil {
		return p, err
	}
	build := func(command string, flags ...string) ([]byte, error) {
		file := filepath.Join(out, command)
		_, err := goTool(root, []string{"GOOS=js", "GOARCH=wasm"}, slices.Concat(
			[]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-w -buildid= -X main.version=" + version},
			flags, []string{"-o", file, "./app/cmd/" + command})...)
		if err != nil {
			return nil, err
		}
		linked, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		return Tighten(linked)
	}
	if p.App, err = build("app", append(pageFlags, "-overlay", overlay)...); err != nil {
		return p, err
	}
	if p.Worker, err = build("worker", workerFlags...); err != nil {
		return p, err
	}
	if p.Reader, err = build("reader", workerFlags...); err != nil {
		return p, err
	}
	p.Photo, err = build("photo", workerFlags...)
	return p, err
}

const (
	module = "github.com/pencilmark/pencilmark/"
	goApp  = "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Code without inlining is smaller, so only what searches, with its runtime, and what loops over every cell at a key press keep it.
// In the page Hitori keeps it too, since the linker needs it to see that the page never uses that package's tables.
var (
	pageFlags   = inlineOnly(module+"solver/hitori", module+"solver/board", module+"app/internal/view")
	workerFlags = append(inlineOnly("runtime/...", "internal/runtime/...", "internal/abi", "internal/goarch", "slices", "cmp", "iter", "math/...", module+"solver", module+"solver/internal/...",
		module+"solver/logic/...", module+"solver/hitori/...", module+"solver/photo/...", "image/..."),
		"-gcflags="+module+"solver/logic/internal/tell=-l") // it only words what was found
)

func inlineOnly(patterns ...string) []string {
	flags := []string{"-gcflags=all=-l"}
	for _, pattern := range patterns {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

func goTool(dir string, env []string, args ...string) ([]byte, error) {
	var problems bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &problems
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, &problems)
	}
	return out, nil
}
