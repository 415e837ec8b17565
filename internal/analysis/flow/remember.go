package flow

// Remember returns the answer to a question that is asked often, and computes it only the first time.
// Each kind of question needs a type of its own. Answers are shared, and must not be changed.
func Remember[Question comparable, Answer any](p *Package, question Question, compute func() Answer) Answer {
	if answer, known := p.answers[question]; known {
		return answer.(Answer)
	}
	answer := compute()
	p.answers[question] = answer
	return answer
}
