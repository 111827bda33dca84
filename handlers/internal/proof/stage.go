package proof

// A Stage is how far a player has asked into a proof. The zero Stage is not at all.
type Stage int

// Glance only points at where to look. The stages after it are the steps.
const (
	Glance    Stage = 1
	firstStep Stage = 2
)

// Next is the stage after this one. It passes over what the notes show, and after
// the last step it begins again.
func (p Proof) Next(stage Stage) Stage {
	if stage < Glance || len(p) == 0 {
		return Glance
	}
	if stage >= Stage(len(p)-1)+firstStep {
		stage = Glance
	}
	for stage++; p[stage-firstStep].Noted; {
		stage++
	}
	return stage
}

// A Page is what one stage shows.
type Page struct {
	Step
	Glance     bool // only its counts are pointed out
	Number, Of int  // among the steps that the player is shown
}

// At is the page of a stage, or nil if there is nothing to prove.
func (p Proof) At(stage Stage) *Page {
	if len(p) == 0 {
		return nil
	}
	page := &Page{Glance: stage <= Glance}
	if page.Glance {
		stage = p.Next(Glance)
	}
	shown := min(int(stage-firstStep), len(p)-1)
	for i, step := range p {
		if i == shown {
			page.Step, page.Number = step, page.Of+1
		}
		if i == shown || !step.Noted {
			page.Of++
		}
	}
	return page
}
