package shell

import (
	"os"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// job is a job object, whose processes the system kills when its handle closes.
type job struct{ handle windows.Handle }

func newJob(string) (*job, error) {
	handle, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(handle, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		_ = windows.CloseHandle(handle)
		return nil, err
	}
	return &job{handle}, nil
}

func (j *job) start(script Script, attr *os.ProcAttr) (*os.Process, error) {
	// With /S, cmd takes all between the outer quotes as it stands. A group of its own keeps Ctrl-C from it.
	attr.Sys = &syscall.SysProcAttr{CmdLine: `cmd /D /S /C "` + script.line + `"`, CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	process, err := os.StartProcess(os.Getenv("ComSpec"), nil, attr)
	if err != nil {
		return nil, err
	}
	// This fails only where the command has ended already.
	return process, process.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(j.handle, windows.Handle(handle)) })
}

func (j *job) end(bool) { _ = windows.CloseHandle(j.handle) }

func (*job) wantedTerminal() bool { return false }

func wasKilled(*os.ProcessState) bool { return false }

// IfKilled does nothing on Windows.
func IfKilled(...string) (cancel func(), err error) { return func() {}, nil }
