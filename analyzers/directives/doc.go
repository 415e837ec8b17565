// Package directives reports precisionvet directives that mean nothing.
//
// An ignore directive names a pass, or several with commas, and gives a reason.
// At the end of a line it covers that line. On a line of its own it covers the
// statement or declaration below, or the header of an if, for or switch.
//
//	x, _ := total.Float64() //precisionvet:ignore floatprec shown on a dashboard
//
// An approximate directive on a function, field, variable or type declares that
// rounding is fine there, also for the other packages of the module.
//
//	//precisionvet:approximate
//	func Plot(y float64)
//
// # directive
//
// A directive has an unknown verb, names no pass, or stands on nothing that it
// can apply to. Each pass itself reports a directive for it that gives no reason
// or suppresses nothing. The fix removes the directive.
package directives
