package unpack

import (
	"encoding/base64"
	"testing"
)

func TestHoldsCompressedPart(t *testing.T) {
	for start, want := range map[string]bool{"\x1f\x8b\x08": true, "\xfd7zXZ\x00": true, "\x28\xb5\x2f\xfd": true, "BZh91AY&SY": true, "\x89PNG": false, "": false} {
		mail := "Subject: log\n\n" + base64.StdEncoding.EncodeToString([]byte(start+"and the rest of the data")) + "\n"
		if got := HoldsCompressedPart(mail); got != want {
			t.Errorf("%q: got %v", start, got)
		}
	}
}
