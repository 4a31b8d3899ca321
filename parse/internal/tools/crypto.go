package tools

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/benchsig/benchsig/parse/internal/found"
)

const tcryptName = "tcrypt"

func tcrypt() tool {
	const (
		// The log may also start a new line between a test and its result.
		stamp  = `(?:(?:\w{3} \d+ [\d:]+ \S+ )?kernel: )?(?:<\d>)?(?:\[[\w.: ]+\] ?){0,2}(?:tcrypt: )?`
		cipher = stamp + `(?:test \d+ )?\(?(?P<key>\d+ bit key), (?P<block>\d+ byte blocks)\)?: ` + stamp
		hash   = stamp + `(?:test ?\d+ )?\( ?(?P<block>\d+ byte blocks), ?(?P<update>\d+ bytes per update), ?\d+ updates\): ` + stamp
		amount = `(?: \(\d+ bytes\))?`
	)
	cycles := duration("cycles", "cycles")
	return tool{tcryptName, []string{"0 byte blocks", "testing speed of"}, lineTool{
		open: []string{"driver"},
		rules: []*rule{
			result(cipher+`1 operation in {value} cycles`+amount, cycles),
			result(cipher+`{value} (?P<metric>operations in \d+ seconds)`+amount, rate("operations", "operations")),
			result(hash+`{value} cycles/operation(?:, \d+ cycles/byte)?`, cycles),
			result(hash+`{value} opers/sec(?:, {value} bytes/sec)?`, side(rate("operations", "ops/s")), rate("throughput", "B/s")),
			setting(stamp + `testing speed of (?:a?sync |multibuffer )?(?P<benchmark>\S+)(?: \((?P<driver>\S+)\))?(?: (?P<direction>(?:en|de)cryption))?`).starting(),
		},
	}.read}
}

// opensslSizes are those of a table that has lost its header. Old versions lack the last.
const opensslSizes = "16 bytes 64 bytes 256 bytes 1024 bytes 8192 bytes 16384 bytes"

func opensslSpeed() tool {
	// The header says which size of block each column has.
	const mostSizes, usualSizes = 8, 5
	sizes := make([]found.Metric, mostSizes)
	for i := range sizes {
		sizes[i] = rate(strconv.Itoa(i), "kB/s")
	}
	const (
		cipher    = `(?P<benchmark>[A-Za-z]\S*(?: \S*[^\sk])?)`
		algorithm = `(?P<benchmark>(?i:aes|sha|md[245]|rc[24]|des|chacha|camellia|ghash|[hc]mac|sm[34]|blake2|rmd160|evp)(?:[-_(\d]\S*)?(?: \S*[^\sk])?)`
		size      = ` (?P<value>\d+\.\d\d)k`
		signature = `(?P<benchmark>[rd]sa \d+ bits|\d+ bits? (?:ecdsa|EdDSA) \(\w+\)) {n}s {n}s {value} {value}`
	)
	return tool{"openssl speed", []string{"type   ", "type 0", "verify/s", "0.00k ", "0s 0.000", "0s   0.000"}, lineTool{
		rules: []*rule{
			setting(`type (?P<sizes>\d+ bytes(?: \d+ bytes){0,7})`).starting(),
			// A whole row is told by its algorithm, since people write thousands that way too.
			result(algorithm+strings.Repeat(size, usualSizes)+`(?:`+size+`)?`, sizes[:usualSizes+1]...),
			row(cipher+size+strings.Repeat(`(?:`+size+`)?`, mostSizes-1), sizes...),
			result(signature, rate("sign", "sign/s"), rate("verify", "verify/s")),
			noise(`sign verify sign/s verify/s`).starting(),
			noise(`Doing .* for \d+s.*`, `(?:version: |OpenSSL )\d\.\d.*`, `(?:built on|options|compiler|CPUINFO): ?.*`, `-[DfmOW]\S+(?: .*)?`,
				`The 'numbers' are in 1000s of bytes per second processed\.`),
		},
		finish: func(_ *view, records []record) {
			for i := range records {
				r := &records[i]
				names := strings.SplitAfter(cmp.Or(r.unset("sizes"), opensslSizes), "bytes")
				for j := range r.figures {
					if metric := &r.figures[j].metric; metric.Unit == sizes[0].Unit && j < len(names)-1 {
						metric.Name = strings.TrimSpace(names[j])
					}
				}
			}
		},
	}.read}
}

func cryptsetup() tool {
	return tool{"cryptsetup", []string{"0b  ", "0b 0", "iterations per second for"}, lineTool{
		rules: []*rule{
			result(`(?P<benchmark>[a-z][\w,]*-[\w:-]+) (?P<key>\d+b) {value} MiB/s {value} MiB/s`, rate("Encryption", "MiB/s"), rate("Decryption", "MiB/s")),
			result(`(?P<benchmark>PBKDF2-\w+) {value} iterations per second for (?P<key>\d+-bit) key`, rate("iterations", "iterations/s")),
			noise(`# Tests are approximate using memory only.*`, `# Algorithm \| Key \| Encryption \| Decryption`, `argon2\w+ \d+ iterations, .*`,
				`\S+ (?:\d+b N/A )?N/A`),
		},
	}.read}
}
