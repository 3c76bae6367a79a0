//go:build linux

package e2e

import (
	"bufio"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
)

// mockPortal is a desktop portal on a bus of its own. The test answers for the player.
type mockPortal struct {
	t        *testing.T
	address  string
	bus      *dbus.Conn
	requests chan portalRequest
}

type portalRequest struct {
	handle  dbus.ObjectPath
	parent  string
	options map[string]dbus.Variant
	closed  chan struct{}
}

func (r portalRequest) Close() *dbus.Error {
	close(r.closed)
	return nil
}

func newMockPortal(t *testing.T) *mockPortal {
	config := filepath.Join(t.TempDir(), "bus.conf") // With no service folders, it can start no real portal.
	err := os.WriteFile(config, []byte(`<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
		<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o600)
	daemon := owned("dbus-daemon", "--config-file", config, "--print-address")
	out, pipeErr := daemon.StdoutPipe()
	if err := errors.Join(err, pipeErr, daemon.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { end(daemon, syscall.SIGTERM) })
	address, _ := bufio.NewReader(out).ReadString('\n')
	m := &mockPortal{t: t, address: strings.TrimSpace(address), requests: make(chan portalRequest, 8)}
	if m.bus, err = dbus.Connect(m.address); err != nil {
		t.Fatal(err)
	}
	return m
}

func (m *mockPortal) serve() {
	_, err := m.bus.RequestName("org.freedesktop.portal.Desktop", 0)
	if err := errors.Join(err, m.bus.Export(m, "/org/freedesktop/portal/desktop", "org.freedesktop.portal.FileChooser")); err != nil {
		m.t.Fatal(err)
	}
}

func (m *mockPortal) OpenFile(sender dbus.Sender, parent, _ string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	token, _ := options["handle_token"].Value().(string)
	handle := dbus.ObjectPath("/org/freedesktop/portal/desktop/request/" + strings.ReplaceAll(string(sender[1:]), ".", "_") + "/" + token)
	r := portalRequest{handle, parent, options, make(chan struct{})}
	if err := m.bus.Export(r, handle, "org.freedesktop.portal.Request"); err != nil {
		return "", dbus.MakeFailedError(err)
	}
	m.requests <- r
	return handle, nil
}

func (m *mockPortal) SaveFile(sender dbus.Sender, parent, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
	return m.OpenFile(sender, parent, title, options)
}

func (m *mockPortal) start() *app {
	cmd := program(m.t, "hanoi")
	cmd.Env = append(cmd.Env, "DBUS_SESSION_BUS_ADDRESS="+m.address)
	return attach(m.t, cmd)
}

// asked presses keys once the last dialog has closed, and returns the request that they make.
func (m *mockPortal) asked(p *app, keys string) portalRequest {
	p.closesDialogs()
	p.keys(keys)
	p.until("a request", func() bool { return len(m.requests) > 0 })
	return <-m.requests
}

// answer chooses a path, or with none ends the dialog as a closed window does.
func (m *mockPortal) answer(r portalRequest, path string) {
	status, results := uint32(2), map[string]dbus.Variant{}
	if path != "" {
		status, results["uris"] = 0, dbus.MakeVariant([]string{"file://" + strings.NewReplacer("%", "%25", " ", "%20").Replace(path)})
	}
	if err := m.bus.Emit(r.handle, "org.freedesktop.portal.Request.Response", status, results); err != nil {
		m.t.Fatal(err)
	}
}

func (p *app) savesGame(path string) {
	p.t.Helper()
	p.until("a game in "+path, func() bool {
		text, _ := os.ReadFile(path)
		return strings.Contains(string(text), "A->B")
	})
}

func TestSaveAndOpenThroughThePortal(t *testing.T) {
	portal, path := newMockPortal(t), filepath.Join(t.TempDir(), "C++ 100% Ann 25.12")
	portal.serve()
	p := portal.start()
	p.keys("1 2")
	save := portal.asked(p, "ctrl+s")
	if name := save.options["current_name"].String(); !strings.HasPrefix(name, `"Player`) || !strings.HasPrefix(save.parent, "x11:") {
		t.Errorf("suggested %s, above %q", name, save.parent)
	}
	p.keys("1 3 ctrl+o Escape") // The window is alive, and only Escape does anything.
	select {
	case <-save.closed:
	case <-time.After(patience):
		t.Fatal("Escape left the system's dialog open")
	}
	if !strings.HasSuffix(p.title(), "4 disks, 1 move") || len(portal.requests) > 0 {
		t.Fatalf("a command ran behind the dialog: %s", p.title())
	}
	portal.answer(portal.asked(p, "ctrl+s"), "")
	portal.answer(portal.asked(p, "ctrl+s"), path)
	p.savesGame(path + ".hanoi")

	other := filepath.Join(filepath.Dir(path), "other")
	if err := os.WriteFile(other+".hanoi", []byte("kept"), 0o600); err != nil {
		t.Fatal(err)
	}
	portal.answer(portal.asked(p, "ctrl+s"), other)
	p.find("Replace")
	p.keys("Return") // It declines.
	portal.answer(portal.asked(p, "ctrl+s"), other)
	p.find("Replace")
	if text, _ := os.ReadFile(other + ".hanoi"); string(text) != "kept" {
		t.Fatalf("a file was replaced unasked, by %q", text)
	}
	p.keys("Tab Return")
	p.savesGame(other + ".hanoi")

	portal.answer(portal.asked(p, "ctrl+o"), path+".hanoi")
	p.sees("of 1")
}

func TestWithNoPortalTheWindowHasAChooser(t *testing.T) {
	p := newMockPortal(t).start()
	p.keys("1 2 ctrl+s")
	p.opensChooser()
	p.keys("A n n space 2 5 period 1 2 Return")
	p.savesGame(filepath.Join(p.cmd.Dir, "Ann 25.12.hanoi"))
}
