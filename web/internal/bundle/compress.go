package bundle

import (
	"bytes"
	"compress/gzip"
	"io"
	"path"
	"sync"

	"github.com/andybalholm/brotli"
)

// Effort is a brotli quality.
type Effort int

// Best takes some twenty times as long as Quick, for files a sixth smaller.
const (
	Quick Effort = 5
	Best  Effort = brotli.BestCompression
)

// Compress adds a .br and a .gz beside each file that is not compressed already.
func (f Files) Compress(effort Effort) {
	packers := map[string]func(io.Writer) io.WriteCloser{
		".br": func(w io.Writer) io.WriteCloser {
			return brotli.NewWriterOptions(w, brotli.WriterOptions{Quality: int(effort), LGWin: 24})
		},
		".gz": func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) },
	}
	packed := map[string]*bytes.Buffer{}
	var wg sync.WaitGroup
	for name, content := range f {
		if path.Ext(name) == ".png" {
			continue
		}
		for suffix, packer := range packers {
			out := new(bytes.Buffer)
			packed[name+suffix] = out
			wg.Go(func() {
				w := packer(out)
				_, _ = w.Write(content) // a buffer does not fail
				_ = w.Close()
			})
		}
	}
	wg.Wait()
	for name, out := range packed {
		f[name] = out.Bytes()
	}
}
