package parse_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/benchsig/benchsig/parse"
)

func TestTheScreenLosesNoFixture(t *testing.T) {
	paths, _ := filepath.Glob("../fixtures/*/*.txt")
	read := 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		// Lines that the user picked are not screened.
		all := []parse.LineRange{{First: 1, Last: len(data)}}
		want, err := parse.Read(parse.Options{Wary: true, Lines: all}, parse.Input{Data: bytes.NewReader(data)})
		if err != nil || strings.HasPrefix(filepath.Base(path), "none-") {
			continue
		}
		read++
		leads, _, _ := parse.Glance(parse.Options{Wary: true}, parse.Input{Data: bytes.NewReader(data)})
		got, err := parse.Read(parse.Options{Wary: true}, parse.Input{Data: bytes.NewReader(data)})
		if len(leads) == 0 || err != nil || len(got.Experiments) != len(want.Experiments) {
			t.Errorf("%s: %d leads, and not its %d experiments", path, len(leads), len(want.Experiments))
		}
	}
	if read < 50 {
		t.Errorf("only %d fixtures were read", read)
	}
}

func TestOnlyAWaryGlancePassesOverText(t *testing.T) {
	const table = "alpha 1241\nbeta 917\n"
	for _, c := range []struct {
		options parse.Options
		text    string
		leads   int
	}{
		{parse.Options{}, table, 1},
		{parse.Options{Wary: true}, table, 0},
		{parse.Options{Wary: true, Baselines: []string{"alpha"}}, table, 1},
		{parse.Options{Wary: true, Columns: []string{"variant", "value"}}, table, 1},
		{parse.Options{Wary: true}, "experiment,variant,value\nx,alpha,3\nx,beta,2\n", 1},
		{parse.Options{Wary: true}, "1241\n1238\n", 1},
		{parse.Options{Wary: true}, "> old: 12.4 ms\n> new: 9.1 ms\n\nold: 12.1 ms\nnew: 8.2 ms\n", 2},
	} {
		if leads, _, err := parse.Glance(c.options, parse.Input{Data: strings.NewReader(c.text)}); len(leads) != c.leads || err != nil {
			t.Errorf("%q with %+v: got %v, %v", c.text, c.options, leads, err)
		}
	}
}

func TestALongKernelLogIsPassedOverByItsName(t *testing.T) {
	table := "workload  before  after\n" + repeated("query%-5d  %d.5 ms  %d.5 ms\n", 2000)
	for name, want := range map[string]int{"dmesg.txt": 0, "out.txt": 1} {
		mail := "From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nAttached.\n--b\n" +
			"Content-Disposition: attachment; filename=" + name + "\n\n" + table + "--b--\n"
		if leads, _, err := parse.Glance(parse.Options{Wary: true}, parse.Input{Data: strings.NewReader(mail)}); len(leads) != want || err != nil {
			t.Errorf("%s: got %d leads, %v", name, len(leads), err)
		}
	}
}

func TestOnlyTheStartOfAnAttachedLogIsUnpacked(t *testing.T) {
	mail := func(attached string) string {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		if _, err := io.WriteString(w, attached); err != nil || w.Close() != nil {
			t.Fatal("cannot compress")
		}
		return "From: a@example.org\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nAttached.\n--b\n" +
			"Content-Disposition: attachment; filename=out.gz\nContent-Transfer-Encoding: base64\n\n" +
			base64.StdEncoding.EncodeToString(packed.Bytes()) + "\n--b--\n"
	}
	log := repeated("worker %d left zone %d of the tree after %d us\n", 100_000)
	_, _, _ = work(parse.Options{Wary: true}, mail(log[:len(log)/10]))
	if _, allocated, _ := work(parse.Options{Wary: true}, mail(log)); allocated > float64(len(log)) {
		t.Errorf("%.0f bytes were allocated for a log of %d", allocated, len(log))
	}
	const rows = 2000
	study, err := readText(parse.Options{Wary: true}, mail("workload  before  after\n"+repeated("query%-5d  %d.5 ms  %d.5 ms\n", rows)))
	if err != nil || len(study.Experiments) != rows {
		t.Errorf("a long table is not read whole: %v", err)
	}
}
