fn f() {
	let 速度 = 1;	let é = 速度 + missing;
}
