package unpack

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"testing"

	"github.com/ulikunitz/xz"
)

func TestHoldsCompressedPart(t *testing.T) {
	for start, want := range map[string]bool{"\x1f\x8b\x08": true, "\xfd7zXZ\x00": true, "\x28\xb5\x2f\xfd": true, "\x50\x2a\x4d\x18": true, "BZh91AY&SY": true, "\x89PNG": false, "": false} {
		mail := "Subject: log\n\n" + base64.StdEncoding.EncodeToString([]byte(start+"and the rest of the data")) + "\n"
		if got := HoldsCompressedPart(mail); got != want {
			t.Errorf("%q: got %v", start, got)
		}
	}
}

func TestTheStartOfXZIsThatOfTheWhole(t *testing.T) {
	const size = 32 << 10
	var plain, packed bytes.Buffer
	for i := range 40_000 {
		fmt.Fprintf(&plain, "line %d\n", i*i)
	}
	w, err := xz.NewWriter(&packed)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := w.Write(plain.Bytes()); err != nil || w.Close() != nil {
		t.Fatal("cannot compress")
	}
	r, err := NewStartReader("xz", &packed, size)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, plain.Bytes()[:size]) {
		t.Errorf("got %d bytes and the error %v", len(got), err)
	}
}
