package vocab

import (
	"slices"
	"strings"
)

var (
	plainCode  = newSet(`c scalar generic portable`)
	vectorCode = newSet(`asm assembly simd vectorized vectorised neon sve sve2 mmx mmxext sse sse2 sse3 ssse3 sse4 sse41 sse42 avx avx2 avx512
		avx512icl aesni vaes altivec vsx rvv lsx lasx msa`)
)

// LeansOfCode sets one plain implementation against those in vector instructions, as in "sad_c" and "sad_neon". It gives nil for other labels.
func LeansOfCode(labels []string) []Lean {
	leans, plain := make([]Lean, len(labels)), 0
	for i, label := range labels {
		switch words := Words(label); {
		case vectorCode.hasAny(words):
			leans[i] = Having
		case plainCode.hasAny(words):
			leans[i], plain = Lacking, plain+1
		default:
			return nil
		}
	}
	if plain != 1 || !slices.Contains(leans, Having) {
		return nil
	}
	return leans
}

// NamesCodedFunction detects "sad_8x8_neon", which is how checkasm names what it times.
func NamesCodedFunction(label string) bool {
	at := strings.LastIndexAny(label, "_ ")
	return at > 0 && (label[at] == '_' || HasDigit(label[:at])) && (label[at+1:] == "c" || vectorCode.has(label[at+1:]))
}
