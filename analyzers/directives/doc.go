// Package directives reports precisionvet directives that mean nothing.
//
// An ignore directive names a pass or a pass/kind, or several with commas, and gives a reason.
// At the end of a line it covers that line. On a line of its own it covers the statement or
// declaration below, or the header of an if, for or switch. Above the package clause it covers
// the whole file. It is in use if it suppresses a finding of any level.
//
//	x, _ := total.Float64() //precisionvet:ignore floatprec/narrowed shown on a dashboard
//
// An approximate directive on a function, field, variable or type declares that
// rounding is fine there, also for the other packages of the module.
//
//	//precisionvet:approximate
//	func Plot(y float64)
//
// # directive
//
// A directive has an unknown verb, names no known pass or kind, or stands on nothing that it can
// apply to. Each pass itself reports a directive for it that gives no reason or suppresses nothing.
//
//	//precisionvet:ignore floatpre the name is misspelt
//	func Half(f float64) float64 { return f / 2 }
//
// Fix: remove the name, or the directive.
//
// Safe: when the directive suppresses nothing. One that may be misspelt needs review.
//
// Level: every level.
package directives
