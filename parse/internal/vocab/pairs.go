package vocab

import "strings"

// orderedPairs name sides only beside each other. The earlier stands first.
var orderedPairs = newSet(`pre/post base/head older/newer earlier/later buggy/fixed bef/aft yesterday/today
	single-thread/multi-thread single-threaded/multi-threaded single-threaded/multithreaded serial/parallel
	release/trunk release/master release/main release/nightly released/nightly as-is/to-be other/this
	avant/après antes/después antes/depois prima/dopo до/после 修改前/修改后 优化前/优化后 変更前/変更後`)

// Precedes reports whether two whole labels are such a pair, in this order.
func Precedes(earlier, later string) bool {
	const longest = 32
	return len(earlier)+len(later) <= longest && orderedPairs.has(strings.ToLower(earlier+"/"+later))
}
