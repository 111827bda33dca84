// Command server serves Minefield. Run it with -help to see its settings.
package main

// templ writes each template's path, relative to -path, into the code that it generates.
//go:generate go tool templ generate -path ../..

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
)

// version is set by the linker when the image or a release is built.
var version string

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal then kills the process at once.
	if err := run(ctx, os.Args[1:], os.Getenv, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "minefield:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, getenv func(string) string, out io.Writer) error {
	flags := flag.NewFlagSet("minefield", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	showVersion := flags.Bool("version", false, "Print the version.")
	check := flags.Bool("healthcheck", false, "Ask the running server for /healthz, and exit 0 if it answers.")
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		printHelp(out, flags)
		return nil
	case err != nil:
		return fmt.Errorf("%w; see -help", err)
	case flags.NArg() > 0:
		// A setting that is given as an argument by mistake may be a secret.
		name, _, _ := strings.Cut(flags.Arg(0), "=")
		return fmt.Errorf("unexpected argument %q; settings are environment variables, see -help", name)
	case *showVersion:
		fmt.Fprintln(out, "minefield", buildVersion())
		return nil
	}

	s, err := readSettings(getenv)
	if err != nil {
		return err
	}
	if *check {
		return healthcheck(ctx, s.addr)
	}
	return serve(ctx, s, s.logger(out))
}

func printHelp(out io.Writer, flags *flag.FlagSet) {
	fmt.Fprint(out, "Serves Minefield, a browser game.\n\nFlags:\n")
	flags.VisitAll(func(f *flag.Flag) { fmt.Fprintf(out, "  -%s\n      %s\n", f.Name, f.Usage) })
	fmt.Fprint(out, "\nSettings, as environment variables:\n")
	for _, variable := range variables {
		fmt.Fprintf(out, "  %s\n      %s\n", variable.name, variable.help)
	}
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
