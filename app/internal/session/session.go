// Package session is the whole state of the app and every [Action] on it. It
// is pure Go: the browser reaches it through [Host], and package ui only draws
// it. It is for use on one goroutine.
package session

import (
	"time"

	"github.com/pencilmark/pencilmark/app/internal/engine"
	"github.com/pencilmark/pencilmark/app/internal/game"
	"github.com/pencilmark/pencilmark/app/internal/store"
	"github.com/pencilmark/pencilmark/solver/level"
)

// Host is what a session needs of the browser.
type Host interface {
	Now() time.Time
	Seed() uint64

	// After calls f later. Like a worker's reply, f must run on the session's goroutine.
	After(d time.Duration, f func())
	Spawn(reply func(engine.Reply)) engine.Worker

	// Address returns the app's URL without a fragment.
	Address() string
	// Navigate sets the URL's fragment, as a new history entry unless replace is set.
	Navigate(fragment string, replace bool)

	Copy(text string, done func(ok bool))
	Download(name, mime, text string)
	Print()
	// Update reloads the page into the release that is waiting.
	Update()
}

// Action is something that the player or the browser did. Actions are plain
// values, so a button can hold one and a test can replay them.
type Action interface{ apply(*Session) }

// Session is the app's state. Its fields are for reading; only Do changes them.
type Session struct {
	Route    Route
	Settings store.Settings
	Game     *store.Saved
	Input    Input

	// What is being said about the game. The next move clears all of it.
	Notice  Notice
	Panel   *Panel
	Task    *Task
	picture *picture
	tour    *tour
	replay  *replay

	// The pages beside the board.
	Library  store.Library
	Shelf    Shelf
	Calendar Calendar
	Recipe   engine.Recipe
	Inbox    Inbox
	Learn    Learn
	Share    Share
	Sheets   Sheets

	UpdateReady bool
	Zoomed      bool

	host     Host
	store    *store.Store
	solver   *engine.Client // what the player is waiting for
	chores   *engine.Client // ratings and puzzles made ahead, which must not hold that up
	prepared map[engine.Recipe]*engine.Puzzle
	clock    clock

	movedLast  bool // the game's last move was made in this tab
	stopRating func()
	practised  int // positions opened, so that each is a new one
}

// starter is the first screen's puzzle. The generator made it.
const starter = "4...68....9..1.45.63...978.9.2..6.....3.7.2.....2..3.8.497...32.76.8..4....64...7"

// Starter returns a session that shows the first screen and has no host, for drawing the page ahead of time.
func Starter() *Session {
	p, err := game.Parse(starter)
	if err != nil {
		panic(err)
	}
	return &Session{
		Game:   &store.Saved{Game: game.New(p, game.Info{Level: level.Easy, Rating: 1.2})},
		Input:  Input{Colour: 1},
		Recipe: defaultRecipe(game.Sudoku),
		Inbox:  Inbox{Kind: game.Sudoku},
		Sheets: Sheets{Layout: Layout{PerPage: 1, Pages: 1}},
		store:  store.New(store.Memory{}, store.Memory{}),

		stopRating: func() {},
	}
}

// New resumes the game that was last open, then follows the URL's fragment.
func New(host Host, st *store.Store, fragment string) *Session {
	s := Starter()
	s.host, s.store = host, st
	s.solver, s.chores = engine.NewClient(host.Spawn), engine.NewClient(host.Spawn)
	s.prepared = map[engine.Recipe]*engine.Puzzle{}
	s.Calendar = Calendar{Kind: game.Sudoku, Level: level.Easy, Year: s.Today().Year}

	var settingsErr, gameErr error
	s.Settings, settingsErr = st.Settings()
	if id := st.Current(); id != "" {
		gameErr = s.resume(id)
	}
	s.Do(Arrive{fragment})
	switch {
	case s.Notice.Text != "":
	case gameErr != nil && !isMissing(gameErr):
		s.warn("Your last game cannot be opened: " + gameErr.Error() + ".")
	case settingsErr != nil:
		s.warn("Your settings cannot be read: " + settingsErr.Error() + ".")
	}
	return s
}

// Do carries out an action.
func (s *Session) Do(a Action) {
	a.apply(s)
	s.wind()
}

// Saving reports whether the game is reaching lasting storage.
func (s *Session) Saving() bool { return s.store.Saving() }

// Today returns the player's date.
func (s *Session) Today() game.Date { return game.DateOf(s.host.Now()) }

// Live says that the board is drawn, so the worker may load without delaying it.
type Live struct{}

func (Live) apply(s *Session) { s.solver.Warm() }

// Configure replaces the settings.
type Configure struct{ Settings store.Settings }

func (a Configure) apply(s *Session) {
	s.Settings = a.Settings
	s.store.SaveSettings(a.Settings)
	s.Input.fit(s)
	if s.ToolsOpen() {
		ShowTools{}.apply(s)
	} else {
		s.clear()
	}
}

// Flip returns the action that reverses one setting.
func (s *Session) Flip(setting func(*store.Settings) *bool) Action {
	next := s.Settings
	*setting(&next) = !*setting(&next)
	return Configure{next}
}

// OwnMarks picks out that setting, for Flip.
func OwnMarks(s *store.Settings) *bool { return &s.OwnMarks }

// Predictions picks out that setting, for Flip.
func Predictions(s *store.Settings) *bool { return &s.Predictions }

// UpdateFound says that a new release is installed and waiting.
type UpdateFound struct{}

func (UpdateFound) apply(s *Session) { s.UpdateReady = true }

// Update moves to the waiting release, unless that would lose the game.
type Update struct{}

func (Update) apply(s *Session) {
	s.saveDetails()
	if !s.Saving() {
		s.warn("Updating now would lose games that are not saved. Export them from the library first.")
		return
	}
	s.host.Update()
}
