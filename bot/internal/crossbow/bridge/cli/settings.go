package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"arbalest/bot/internal/crossbow/bridge"
	"arbalest/bot/internal/crossbow/controller"
	"arbalest/bot/internal/crossbow/ev3"
	"arbalest/bot/internal/task/atomicfile"
)

// settings is what is saved between runs.
type settings struct {
	Server        string    `json:"server"`
	Token         string    `json:"token"` // issued by Server, and never sent to another
	Brick         string    `json:"brick"`
	Ports         ev3.Ports `json:"ports"`
	MotorDegrees  int       `json:"motor_degrees"`
	Speak         bool      `json:"speak"`
	SpeechCommand string    `json:"speech_command,omitempty"`
}

// settingsFile is the path of the file where settings are saved.
type settingsFile string

func findSettingsFile(given string) (settingsFile, error) {
	if given != "" {
		return settingsFile(given), nil
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("%w; name a file for the settings with --config", err)
	}
	return settingsFile(filepath.Join(dir, "arbalest", "crossbow.json")), nil
}

// load starts from the defaults, and overrides them with the saved settings and then with the given flags.
func (f settingsFile) load(given flags) (settings, error) {
	s := settings{Ports: ev3.DefaultPorts(), MotorDegrees: controller.DefaultMotorDegrees}
	data, err := os.ReadFile(string(f))
	if err == nil && len(data) > 0 {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields() // otherwise saving could overwrite some other program's file
		err = decoder.Decode(&s)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return s, fmt.Errorf("cannot read the settings in %s: %w; mend that file, or delete it and pair again", f, err)
	}
	s.override(given)
	if s.MotorDegrees == 0 || s.MotorDegrees < -controller.MaxMotorDegrees || s.MotorDegrees > controller.MaxMotorDegrees {
		return s, fmt.Errorf("--motor-degrees must be from -%[1]d to %[1]d, and not 0", controller.MaxMotorDegrees)
	}
	return s, s.Ports.Check()
}

func (s *settings) override(given flags) {
	if given.Server != nil && !sameServer(*given.Server, s.Server) {
		s.Token = ""
	}
	setIfGiven(&s.Server, given.Server)
	setIfGiven(&s.Brick, given.Brick)
	setIfGiven(&s.Ports.Gyro, given.GyroPort)
	setIfGiven(&s.Ports.Move, given.MovePort)
	setIfGiven(&s.Ports.Trigger, given.TriggerPort)
	setIfGiven(&s.Ports.Lamp, given.LampPort)
	setIfGiven(&s.Ports.Motor, given.MotorPort)
	setIfGiven(&s.MotorDegrees, given.MotorDegrees)
	setIfGiven(&s.Speak, given.Speak)
	setIfGiven(&s.SpeechCommand, given.SpeechCommand)
}

func setIfGiven[T any](setting, given *T) {
	if given != nil {
		*setting = *given
	}
}

func sameServer(a, b string) bool {
	first, firstErr := bridge.SocketURL(a)
	second, secondErr := bridge.SocketURL(b)
	return firstErr == nil && secondErr == nil && first == second
}

// save replaces the file atomically, so that a crash cannot lose the token. Only the file's owner can read it.
func (f settingsFile) save(s settings) error {
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o700); err != nil {
		return err
	}
	if old, err := os.Stat(string(f)); err == nil && !old.Mode().IsRegular() {
		return fmt.Errorf("%s is not a plain file", f)
	}
	return atomicfile.Write(string(f), append(data, '\n'))
}
