package web

import (
	"embed"
	"html/template"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"

	"arbalest/bot/internal/text"
	"arbalest/bot/internal/view"
	"arbalest/persistence/id"
)

//go:embed assets pages
var embedded embed.FS

var templates = template.Must(template.ParseFS(embedded, "pages/*.html"))

const (
	noticePage  = "notice.html"
	watchPage   = "watch.html"
	overlayPage = "overlay.html"
)

// pageData fills a page's frame. Its content arrives as events.
type pageData struct {
	Title  string
	Note   string
	Boards []boardName
	Focus  focus

	NoBetting bool

	Root  string // the way up to the site's root, which a proxy may have moved
	Key   string
	words *text.Printer
}

type boardName struct {
	Name  view.BoardName
	Title string
}

// Say is for the templates.
func (d pageData) Say(name string) string { return d.words.Say("web.page." + name) }

// Language is for the templates too.
func (d pageData) Language() string { return d.words.Language() }

func (s *Site) serveHome(w http.ResponseWriter, r *http.Request) {
	words := s.visitorsWords(r)
	s.writePage(w, r, http.StatusOK, noticePage, pageData{Title: words.Say("web.home.title"), Note: words.Say("web.home.note"), words: words})
}

func (s *Site) serveWatch(w http.ResponseWriter, r *http.Request, scope Scope) error {
	data := pageData{Title: scope.serverName(), Key: scope.page.Key, words: scope.Words, NoBetting: scope.settings.NoBetting}
	for _, name := range s.host.BoardsOffered(scope.settings) {
		data.Boards = append(data.Boards, boardName{Name: name, Title: scope.Words.BoardTitle(name)})
	}
	s.writePage(w, r, http.StatusOK, watchPage, data)
	return nil
}

func (s *Site) writePage(w http.ResponseWriter, r *http.Request, status int, name string, data pageData) {
	data.Root = "./" + strings.Repeat("../", max(strings.Count(r.URL.EscapedPath(), "/")-1, 0))
	var page strings.Builder
	if err := templates.ExecuteTemplate(&page, name, data); err != nil {
		panic(err) // the templates are embedded, so every test would show it
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write([]byte(page.String()))
}

// Not package mime, which on Windows trusts a registry that may call scripts plain text.
var assetTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
}

// assets serves the file that the path names from the folder "assets" of files.
func (s *Site) assets(files fs.FS) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("file")
		data, err := fs.ReadFile(files, "assets/"+name)
		if err != nil {
			s.serveNotFound(w, r)
			return
		}
		newFile(assetTypes[path.Ext(name)], data).serve(w, r)
	}
}

// focus is what an overlay shows: one board, one channel, or with neither the whole server.
type focus struct {
	Board   view.BoardName
	Channel id.Channel
}

func (s *Site) serveOverlay(w http.ResponseWriter, r *http.Request, scope Scope) error {
	chosen, err := scope.parseFocus(r.URL.RawQuery)
	if err != nil {
		return err
	}
	status, data := http.StatusOK, pageData{Title: scope.serverName(), Key: scope.page.Key, Focus: chosen, words: scope.Words}
	if chosen.Channel != 0 && !scope.Shows(chosen.Channel) {
		// The overlay still runs, as the bot may only now be learning its channels and OBS would not ask again.
		status, data.Note = http.StatusNotFound, scope.Words.Say("web.problem.hidden_channel")
	}
	s.writePage(w, r, status, overlayPage, data)
	return nil
}

func (scope Scope) parseFocus(rawQuery string) (chosen focus, err error) {
	query, err := url.ParseQuery(rawQuery)
	switch {
	case err == nil && len(query) == 0:
	case err == nil && len(query) == 1 && len(query["board"]) == 1:
		chosen.Board, err = scope.parseBoard(query.Get("board"))
	case err == nil && len(query) == 1 && len(query["channel"]) == 1:
		if chosen.Channel, err = id.Parse[id.Channel](query.Get("channel")); err != nil {
			err = badRequest(scope.Words.Say("web.problem.channel"))
		}
	default:
		err = badRequest(scope.Words.Say("web.problem.overlay"))
	}
	return chosen, err
}
