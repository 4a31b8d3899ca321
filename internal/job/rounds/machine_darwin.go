package rounds

import "golang.org/x/sys/unix"

func thisMachine() machine {
	processor, _ := unix.Sysctl("machdep.cpu.brand_string")
	release, _ := unix.Sysctl("kern.osproductversion")
	memory, _ := unix.SysctlUint64("hw.memsize")
	return machine{processor: processor, system: "macOS " + release, memory: memory}
}
