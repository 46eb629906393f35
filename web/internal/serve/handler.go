// Package serve answers HTTP requests for a bundle.
package serve

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"
)

// ReleasePrefix begins the name of the folder whose files never change.
const ReleasePrefix = "release-"

// PagePolicy is the Content-Security-Policy, as far as a page can carry it for
// itself on a plain file host. Style attributes hold the board's dimensions.
const PagePolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src-attr 'unsafe-inline'; " +
	"object-src 'none'; base-uri 'none'; form-action 'none'"

// types is fixed, since the system's own table may lack wasm or be wrong about JavaScript.
var types = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	".svg":         "image/svg+xml",
	".png":         "image/png",
}

// encodings are in order of preference.
var encodings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}}

type file struct {
	content []byte
	etag    string
}

// handler holds the bundle in memory, by URL path. No request reaches a file system.
type handler map[string]file

// Handler serves the files of a bundle, and nothing else.
func Handler(bundle fs.FS) (http.Handler, error) {
	h := handler{}
	err := fs.WalkDir(bundle, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		content, err := fs.ReadFile(bundle, name)
		sum := sha256.Sum256(content)
		h["/"+name] = file{content, fmt.Sprintf(`"%x"`, sum[:12])}
		return err
	})
	if _, ok := h["/index.html"]; err == nil && !ok {
		err = errors.New("the bundle has no index.html")
	}
	return h, err
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", PagePolicy+"; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "method not allowed", http.StatusMethodNotAllowed)
		return
	}

	name := r.URL.Path
	if name == "/" {
		name = "/index.html"
	}
	f, found := h[name]
	mime, known := types[path.Ext(name)]
	if !found || !known {
		http.NotFound(w, r)
		return
	}
	for _, e := range encodings {
		if packed, ok := h[name+e.suffix]; ok && accepts(r, e.name) {
			f = packed
			header.Set("Content-Encoding", e.name)
			break
		}
	}
	header.Set("Content-Type", mime)
	header.Set("Content-Length", strconv.Itoa(len(f.content)))
	header.Set("ETag", f.etag)
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, "/"+ReleasePrefix) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(f.content))
}

// accepts reports whether Accept-Encoding names the encoding with a weight above zero.
func accepts(r *http.Request, encoding string) bool {
	for entry := range strings.SplitSeq(strings.Join(r.Header.Values("Accept-Encoding"), ","), ",") {
		name, parameter, _ := strings.Cut(entry, ";")
		if strings.EqualFold(strings.TrimSpace(name), encoding) {
			weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
			return err != nil || weight > 0
		}
	}
	return false
}
