// Command server serves the Pencilmark app, which is built into it.
package main

import (
	"archive/zip"
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"net"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/pencilmark/pencilmark/web/internal/serve"
)

// bundle is empty in the source tree. build.sh lays the real one over it with
// go build -overlay, so that no build output lands among the sources.
//
//go:embed bundle.zip
var bundle string

// version is set by the build.
var version = "dev"

func main() {
	addr := flag.String("addr", "127.0.0.1:8080", "listen on this `HOST:PORT`")
	showVersion := flag.Bool("version", false, "print the version and exit")
	flag.Parse()
	switch {
	case flag.NArg() > 0:
		fmt.Fprintf(os.Stderr, "pencilmark-server: unexpected argument %q\n", flag.Arg(0))
		os.Exit(2)
	case *showVersion:
		fmt.Println("pencilmark-server", version)
	default:
		if err := run(*addr); err != nil {
			fmt.Fprintln(os.Stderr, "pencilmark-server:", err)
			os.Exit(1)
		}
	}
}

func run(addr string) error {
	files, err := zip.NewReader(strings.NewReader(bundle), int64(len(bundle)))
	if err != nil {
		return errors.New("this binary holds no app; build it with ./build.sh dist")
	}
	handler, err := serve.Handler(files)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with -addr)", err)
	}
	fmt.Printf("Pencilmark %s is at http://%s/\n", version, listener.Addr())
	return serve.Run(ctx, listener, handler)
}
