package vocab

import (
	"regexp"
	"slices"
	"strings"
)

var machineWords = newSet(`machine host laptop desktop intel amd xeon epyc ryzen zen zen2 zen3 zen4 haswell broadwell skylake icelake
	x86 x64 i386 amd64 arm arm32 arm64 aarch64 armv7 armv8 cortex neoverse powerpc ppc ppc64 power8 power9 power10 s390 s390x riscv
	ssd hdd nvme sata linux windows macos freebsd ext4 xfs btrfs tmpfs gcc clang`)

var partWords = newSet(`total sum used free avail available overall text data bss dec hex count calls hits self idle user sys`)

// NamesPart reports whether a label names a total or a part of one, which nobody sets against each other.
func NamesPart(words []string) bool { return len(words) <= 3 && partWords.hasAny(words) }

var deviceName = regexp.MustCompile(`(?i)^(?:/dev/|[a-z0-9]+/\d{3}$|(?:sd[a-z]|(?:nvme|md|eth|cpu|core|node|pid|thread|port|queue|devid|dm-|loop) ?\d+)\b)`)

// NamesDevice reports whether a label is one of several like devices or processes, which are listed and not compared.
func NamesDevice(label string) bool { return deviceName.MatchString(label) }

// NamesMachine reports whether a label names where a benchmark ran. Results are mostly repeated there, and not compared.
func NamesMachine(label string) bool { return machineWords.hasAny(Words(label)) }

var tallies = newSet(`count samples messages`)

// NamesTally detects the "Count" or "Samples" that an output prints beside its times, in no unit of theirs.
func NamesTally(label string) bool {
	words := Words(label)
	return len(words) > 0 && len(words) <= 2 && tallies.has(words[len(words)-1]) && !HasDigit(label)
}

// NamesNumberOf detects a tally, or a label such as "number of seeks" or "# of seeks". With a number it is a setting.
func NamesNumberOf(label string) bool {
	return NamesTally(label) || !HasDigit(label) && (NamesCount(Words(label)) || strings.HasPrefix(label, "# of "))
}

// NamesCount detects "number of tasks".
func NamesCount(words []string) bool {
	return len(words) > 2 && (words[0] == "number" || words[0] == "num") && words[1] == "of"
}

var versionedWords = newSet(`linux kernel version release gcc clang llvm glibc python go java postgres postgresql fedora debian ubuntu centos rocky rhel sles android qemu mysql
upgrade bump`)

// HasVersions reports whether the number after a word is a version.
func HasVersions(word string) bool { return versionedWords.has(strings.ToLower(word)) }

var makes = newSet(`intel amd xeon epyc ryzen threadripper opteron athlon gold silver platinum pentium celeron atom kunpeng snapdragon
	exynos dimensity graviton altra powerpc sparc geforce rtx gtx radeon quadro samsung optane pixel pi`)

// HasModels reports whether the number after a word is that of a product.
func HasModels(word string) bool { return makes.has(strings.ToLower(word)) }

var noFigureWords = newSet(`skipped unsupported unavailable untested na`)

// SaysNoFigure detects what a program prints in the place of a figure that it lacks: "not supported", "n/a".
func SaysNoFigure(value string) bool {
	words := Words(value)
	n := len(words)
	return n > 0 && noFigureWords.has(words[n-1]) || n > 1 && words[n-2] == "not" && strings.HasSuffix(words[n-1], "ed") || strings.HasSuffix(strings.ToLower(value), "n/a")
}

// CountsInWords detects "single thread" and "multi-queue", which give a setting's value and not its name.
func CountsInWords(words []string) bool { return len(words) > 1 && amountWords.has(words[0]) }

var amountWords = newSet(`single multi multiple one two dual`)

var (
	leadsOn   = newSet(`with without w/ w/o no non not this the my our per of vs vs. + # avg avg. average mean total`)
	followsOn = newSet(`per of vs vs. + size code kernel version impl driver build branch path applied only`)
)

// BelongTogether reports whether two words of a header are parts of one name: "with patch", "old code", "before MB/s".
func BelongTogether(word, next string) bool {
	word, next = strings.ToLower(word), strings.ToLower(next)
	if strings.HasPrefix(next, "w/") || strings.HasPrefix(next, "with") {
		return false
	}
	_, isUnit := ParseUnit(next)
	isOfChange := (word == "before" || word == "after") && changeWords.has(next)
	return leadsOn.has(word) || followsOn.has(next) || isOfChange || isUnit && StatisticOf(next) == NoStatistic && LeanOf(word) != Neither
}

var variantHeaders = newSet(`variant version branch build kernel commit revision rev patch patched impl implementation
	config configuration method algorithm algo engine backend binary label side candidate`)

// NamesVariants reports whether a header stands over the things that are compared.
func NamesVariants(header string) bool {
	words := Words(header)
	return len(words) <= 2 && variantHeaders.hasAny(words)
}

var workloadHeaders = newSet(`workload test tests testcase benchmark benchmarks bench case query queries scenario operation
	program step metric dataset file regex pattern`)

// NamesWorkloads reports whether a header stands over different jobs, which it makes no sense to compare.
func NamesWorkloads(header string) bool {
	words := Words(header)
	return len(words) <= 2 && workloadHeaders.hasAny(words) && !slices.Contains(words, "system")
}

var replicaWords = newSet(`slave replica standby secondary follower`)

// NamesReplica reports whether a label is a server's role, beside which "master" is one too.
func NamesReplica(label string) bool { return replicaWords.hasAny(Words(label)) }
