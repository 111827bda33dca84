package handlers_test

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"minefield/game"
	"minefield/game/codec"
	"minefield/game/deal"
	"minefield/game/judge"
	"minefield/game/player"
	"minefield/handlers/session"
)

// become gives the visitor the cookie of a player, such as one that an older release saved.
func (v *visitor) become(p *player.Player) {
	v.t.Helper()
	store, err := session.NewStore("/", false, secret)
	if err != nil {
		v.t.Fatal(err)
	}
	w := httptest.NewRecorder()
	if err := store.For(w, httptest.NewRequestWithContext(v.t.Context(), http.MethodPost, origin, nil)).Save(p, time.Time{}); err != nil {
		v.t.Fatal(err)
	}
	cookie, _ := http.ParseSetCookie(w.Header().Get("Set-Cookie"))
	v.setSession(cookie.Value)
}

// oldDaily is a game on the board that the first rule gives a date, stopping some moves short of the goal.
func oldDaily(date deal.Day, short int) player.Play {
	board, _ := deal.FirstRule(date)
	route := parRoute(board.String())
	return player.Play{BoardID: board, Attempt: judge.Attempt{Route: game.Route(route[:len(route)-short]), Number: 1}, OnItsDay: true}
}

func TestAServerUpgradedLateKeepsWhatWasRecorded(t *testing.T) {
	monday := deal.Changeover
	v, underWay := newVisitor(t).at(january(12)+" 12:00Z"), oldDaily(monday+1, 3)
	v.become(&player.Player{
		Plays:   []player.Play{underWay, oldDaily(monday, 0), oldDaily(monday-1, 0)},
		Dailies: player.Dailies{Latest: monday + 1, Begun: 0b111, Won: 0b110, Best: 2},
	})
	v.wantDays("-31-")
	v.wantStreak(2, 2)

	board := underWay.BoardID.String()
	v.get("/today").wantText("#unfinished", "Board "+board)
	v.walk(board, parRoute(board)[len(underWay.Route):])
	v.current().wantText("h1", "Board "+board).wantText("#headline", "You won!").wantCount(".week, #streak", 0)
	v.wantDays("-31-")

	v.playDaily(january(11), 0) // Monday's first attempt was made on its old board.
	v.playDaily(january(12), 2)
	v.wantDays("-312")
	v.wantStreak(3, 3)
}

func TestADailyWonBeforeStarsShowsThemOnlyIfItsGameIsSaved(t *testing.T) {
	today := deal.Changeover - 7
	v := newVisitor(t).at(today.String() + " 12:00Z")
	v.become(&player.Player{Plays: []player.Play{oldDaily(today, 0)}, Dailies: player.Dailies{Latest: today, Begun: 0b111, Won: 0b011, Lost: 0b100, Best: 2}})
	v.wantDays("-013")
	v.get("/daily").wantCount("#result .week .earned", 3)

	other := v.visitor()
	other.restore(v.backup())
	other.wantDays("-013")
}

func TestADayWonInAnOlderBackupIsNotShownAsLost(t *testing.T) {
	v := newVisitor(t).at(january(11) + " 12:00Z")
	v.playDaily(january(11), 0)
	v.restore(codec.EncodeBackup(&player.Player{Dailies: player.Dailies{Latest: deal.Changeover, Begun: 1, Won: 1, Best: 1}}))
	v.wantStreak(1, 1)
	v.wantDays("1")
}

func TestAJourneyBoardWonUnderAnOlderReleaseOutlastsItsGame(t *testing.T) {
	v := newVisitor(t)
	v.become(&player.Player{Plays: []player.Play{{BoardID: deal.Journey[0], Attempt: judge.Attempt{Route: game.Route(parRoute(stop(1))), Number: 1}}}})
	v.wantJourney("3-")
	v.pushOutEveryGame()
	v.wantRoute(stop(1), "")
	v.wantJourney("3-")
}

func TestAReplayWonUnderAnOlderReleaseOutlastsAnotherTry(t *testing.T) {
	v := newVisitor(t)
	v.become(&player.Player{Plays: []player.Play{{BoardID: deal.Journey[0], Attempt: judge.Attempt{Route: game.Route(parRoute(stop(1))), Number: 2}}}})
	v.wantJourney("3-")
	v.post("/retry", "board="+stop(1))
	v.wantJourney("3-")
}
