package board

import "hanoi/internal/journey"

// landscapes lists them in the order of the chapters. None is green, which means picked.
func landscapes() [journey.Landscapes]landscape {
	return [...]landscape{
		{"hills", [3]uint32{0xd3e6fb, 0xf3f5f4, 0xadc6e6}, [3]uint32{0x1a2038, 0x323d5e, 0x1b2239}, spot{0.67, 0.98}, 14, paintHills},
		{"sea", [3]uint32{0xcfeaf8, 0xf2f8f8, 0x9fcbe6}, [3]uint32{0x112236, 0x24425a, 0x112438}, spot{0.34, 0.52}, 12, paintSea},
		{"dunes", [3]uint32{0xfde3cd, 0xfef4e0, 0xecc39f}, [3]uint32{0x271e30, 0x523736, 0x2b1e23}, spot{0.66, 0.92}, 16, paintDunes},
		{"pines", [3]uint32{0xdfe6f0, 0xf4f2ee, 0xadbfce}, [3]uint32{0x18212c, 0x32414f, 0x151e28}, spot{0.33, 1.02}, 10, paintPines},
		{"windmills", [3]uint32{0xe3e7f8, 0xfdf6dc, 0xe0ca92}, [3]uint32{0x1a1f3c, 0x3f4470, 0x1d2040}, spot{0.93, 0.98}, 11, paintWindmills},
		{"karst", [3]uint32{0xfbe2dc, 0xf8f2f2, 0xafc0dc}, [3]uint32{0x1b2036, 0x443a54, 0x181e31}, spot{0.65, 0.84}, 9, paintKarst},
		{"terraces", [3]uint32{0xfbeccb, 0xfdf8e8, 0xd6c3a0}, [3]uint32{0x152233, 0x2f4a66, 0x152436}, spot{0.36, 0.94}, 13, paintTerraces},
		{"canyon", [3]uint32{0xfddfd6, 0xfef0e2, 0xe6b5a6}, [3]uint32{0x281b2d, 0x58323a, 0x2b1921}, spot{0.36, 0.86}, 15, paintCanyon},
		{"city", [3]uint32{0xe5e2f8, 0xfcefea, 0xbdbadb}, [3]uint32{0x1b1b34, 0x40365e, 0x1b1a31}, spot{0.32, 1.08}, 8, paintCity},
		{"snow", [3]uint32{0xd2e3f8, 0xe4edf8, 0xaec2e0}, [3]uint32{0x142038, 0x2a3d5e, 0x16223b}, spot{0.08, 1.0}, 18, paintSnow},
		{"volcano", [3]uint32{0xf8dfec, 0xfdf0ec, 0xd2b6d2}, [3]uint32{0x231931, 0x52314d, 0x24182d}, spot{0.3, 0.78}, 17, paintVolcano},
		{"temple", [3]uint32{0xdedcf7, 0xfdebd6, 0xc2b5d6}, [3]uint32{0x12142e, 0x363366, 0x15152e}, spot{0.68, 1.0}, 34, paintTemple},
	}
}

func paintHills(e easel) {
	e.cloud(e.at(0.31), 0.84, 0.2)
	e.cloud(e.at(0.94), 0.76, 0.14)
	e.ridge(0.36, e.rolling(0.56, 0.17, 2.3, 0.08))
	middle := e.rolling(0.35, 0.11, 1.7, 0.55)
	for _, share := range []float32{0.315, 0.345, 0.64, 0.67, 0.695} {
		e.tree(e.at(share), middle(e.at(share)), e.chance(0.1, 0.15), 0.68)
	}
	e.ridge(0.68, middle)
	e.ridge(1, e.rolling(0.16, 0.07, 1.3, 0.15))
}

func paintSea(e easel) {
	e.cloud(e.at(0.09), 0.78, 0.2)
	e.cloud(e.at(0.62), 0.86, 0.16)
	e.ridge(0.4, e.through(0, 0, 0.84, 0.4, 0.89, 0.5, 0.93, 0.54, 1, 0.55))
	x := e.at(0.945)
	e.figure(x, 0.5, 0.05, 0.75, func(out float32) float32 { return min(0.3, 0.8*(1-out)) })
	e.block(x, 0.63, 0.038, 0.045, -1)
	e.block(x, 0.8, 0.022, 0.045, -1)
	e.gable(x, 0.845, 0.042, 0.045, 0.75)
	e.ridge(0.5, level(0.46))
	for i := range 4 {
		e.oval(e.at(0.34), 0.43-0.035*float32(i), 0.16-0.035*float32(i), 0.006, -0.7)
	}
	e.boat(e.at(0.66), 0.39, 0.26, -1)
	for i, tone := range []float32{0.66, 0.83, 1} {
		near := float32(i)
		e.ridge(tone, func(x float32) float32 { return 0.3 - 0.09*near - (0.02+0.01*near)*abs(sine(x*(2-0.45*near)+0.3*near)) })
	}
}

func paintDunes(e easel) {
	for _, pyramid := range []spot{{0.31, 0.46}, {0.39, 0.32}} {
		x, half := e.at(pyramid.x), pyramid.y*1.15
		e.gable(x, 0.34, half, pyramid.y, 0.32)
		e.fill(x, x+half, 0.52, func(at float32) (float32, float32) {
			return 0.34 + pyramid.y*max(1-3*(at-x)/half, 0), 0.34 + pyramid.y*(1-(at-x)/half)
		})
	}
	for i, tone := range []float32{0.42, 0.66, 0.9} {
		near := float32(i)
		crest := e.rolling(0.42-0.14*near, 0.085, 2.1-0.35*near, 0.62+0.37*near)
		e.ridge(tone, crest)
		e.ridge(tone+0.1, func(x float32) float32 { return crest(x) - 2.2*max(crest(x+0.1)-crest(x-0.1), 0) })
	}
}

func paintPines(e easel) {
	e.ridge(0.25, e.through(0, 0.6, 0.12, 0.8, 0.3, 0.56, 0.45, 0.68, 0.55, 0.6, 0.7, 0.88, 0.86, 0.62, 1, 0.74))
	for i, tone := range []float32{0.48, 0.74, 1} {
		near := float32(i)
		slope := e.rolling(0.4-0.16*near, 0.06, 1.4, 0.3+0.4*near)
		for x := float32(0); x < e.width; x += e.chance(0.05, 0.12) * (1 + near*near*0.9) {
			e.pine(x, slope(x)-0.02, e.chance(0.13, 0.2)*(1+0.5*near), tone)
		}
		e.ridge(tone, slope)
	}
}

func paintWindmills(e easel) {
	e.cloud(e.at(0.1), 0.8, 0.2)
	e.cloud(e.at(0.58), 0.88, 0.13)
	e.ridge(0.35, e.rolling(0.4, 0.05, 1.6, 0.1))
	field := e.rolling(0.27, 0.04, 1.2, 0.9)
	e.windmill(e.at(0.34), field(e.at(0.34))-0.02, 0.42, 0.75)
	e.windmill(e.at(0.67), field(e.at(0.67))-0.02, 0.3, 0.62)
	for i, tone := range []float32{0.62, 0.8, 0.68, 1} {
		e.ridge(tone, e.rolling(0.27-0.06*float32(i), 0.04, 1.2, 0.9+0.07*float32(i)))
	}
}

func paintKarst(e easel) {
	islands := func(shore, tone float32, peaks ...spot) {
		for _, p := range peaks {
			x, half := e.at(p.x), 0.08+0.2*p.y
			crag := func(at float32) float32 {
				out := abs(at-x) / half
				return p.y * sqrt(1-out*out*out) * (0.94 + 0.05*sine(2.3*at+p.y) + 0.014*sine(11*at))
			}
			e.fill(x-half, x+half, tone, func(at float32) (float32, float32) { return shore, shore + crag(at) })
			e.fill(x-half, x+half, (tone+0.3)/2, func(at float32) (float32, float32) { return shore - 0.16*crag(at), shore })
		}
	}
	e.ridge(0.25, level(0.3))
	islands(0.3, 0.36, spot{0.1, 0.5}, spot{0.24, 0.34}, spot{0.41, 0.56}, spot{0.56, 0.3}, spot{0.73, 0.44}, spot{0.89, 0.62})
	islands(0.24, 0.64, spot{0.31, 0.56}, spot{0.365, 0.3}, spot{0.78, 0.3}, spot{0.6, 0.18})
	islands(0.14, 1, spot{0.015, 0.8}, spot{0.075, 0.36}, spot{0.985, 0.62})
	e.boat(e.at(0.67), 0.12, 0.24, 1)
}

func paintTerraces(e easel) {
	e.ridge(0.26, e.rolling(0.62, 0.13, 2.6, 0.5))
	for _, hill := range []struct{ share, half, height, tone float32 }{{0.72, 0.36, 0.66, 0.55}, {0.1, 0.42, 0.58, 0.78}, {0.98, 0.4, 0.3, 0.86}} {
		const step = 0.062
		for y := hill.height; y > 0; y -= step {
			x, half := e.at(hill.share)+0.06*sine(3*y), e.at(hill.half)*(0.14+0.86*(1-y/hill.height))
			brim := func(out float32) float32 { return y - 0.035*out*out - step*(1-sqrt(1-out*out*out*out*out*out)) }
			e.figure(x, 0, half, -0.5, brim)
			e.figure(x, 0, half, hill.tone+0.14*(1-y/hill.height), func(out float32) float32 { return brim(out) - 0.014*(1-out*out) })
		}
	}
	e.block(e.at(0.7), 0.64, 0.04, 0.06, 0.7)
	e.gable(e.at(0.7), 0.7, 0.07, 0.055, 0.7)
}

func paintCanyon(e easel) {
	e.ridge(0.32, e.through(0, 0.44, 0.17, 0.44, 0.19, 0.58, 0.29, 0.58, 0.305, 0.44, 0.42, 0.38, 0.53, 0.42, 0.545, 0.54, 0.6, 0.54, 0.61, 0.42, 0.76, 0.4, 0.78, 0.62, 0.92, 0.62, 0.94, 0.44, 1, 0.42))
	mesas := e.through(0, 0.78, 0.085, 0.78, 0.095, 0.72, 0.105, 0.46, 0.19, 0.26, 0.56, 0.22, 0.625, 0.42, 0.632, 0.8, 0.672, 0.82, 0.68, 0.5,
		0.688, 0.5, 0.692, 0.72, 0.702, 0.72, 0.708, 0.42, 0.78, 0.24, 0.9, 0.26, 0.95, 0.42, 0.96, 0.56, 1, 0.56)
	e.ridge(0.62, mesas)
	for _, y := range []float32{0.32, 0.4, 0.64} {
		e.fill(0, e.width, 0.76, func(x float32) (float32, float32) { return y, min(y+0.025, mesas(x)) })
	}
	e.ridge(1, e.rolling(0.12, 0.03, 2, 0.3))
	e.cactus(e.at(0.345), 0.08, 0.34)
	e.cactus(e.at(0.965), 0.08, 0.24)
}

func paintCity(e easel) {
	e.gable(e.at(0.66), 0, 0.05, 0.98, 0.36)
	e.oval(e.at(0.66), 0.76, 0.05, 0.026, 0.36)
	for i, tone := range []float32{0.36, 0.68, 1} {
		near := float32(i)
		for x := float32(0); x < e.width; {
			half, height := e.chance(0.06, 0.11), e.chance(0.3, 0.72)*(1-0.32*near)
			e.block(x+half, 0, half+0.004, height, tone)
			switch e.random.IntN(5) {
			case 0:
				e.gable(x+half, height-0.004, half, half*0.8, tone)
			case 1:
				e.block(x+half, height-0.004, half/2, 0.04, tone)
			}
			for y := height - 0.06; i > 0 && y > 0.02; y -= 0.06 {
				for _, side := range []float32{0.5, 1, 1.5} {
					if e.random.IntN(3) == 0 {
						e.block(x+half*side, y, 0.009, 0.026, -0.7)
					}
				}
			}
			x += 2*half + e.chance(0, 0.05)
		}
	}
}

func paintSnow(e easel) {
	peaks := e.through(0, 0.5, 0.07, 0.62, 0.17, 0.42, 0.27, 0.74, 0.29, 0.72, 0.34, 0.95, 0.45, 0.52, 0.53, 0.44, 0.66, 0.84, 0.74, 0.56, 0.8, 0.5, 0.92, 0.78, 1, 0.54)
	e.ridge(0.6, peaks)
	e.fill(0, e.width, -0.9, func(x float32) (float32, float32) {
		return 0.6 + 0.035*sine(4.3*x) + 0.025*sine(7.1*x), peaks(x) + 0.003
	})
	e.ridge(0.9, e.through(0, 0.4, 0.1, 0.28, 0.22, 0.4, 0.38, 0.24, 0.56, 0.38, 0.7, 0.24, 0.85, 0.42, 1, 0.3))
	drift := e.rolling(0.17, 0.05, 1.6, 0.2)
	e.ridge(-0.55, drift)
	for _, share := range []float32{0.02, 0.045, 0.33, 0.355, 0.66, 0.97} {
		e.pine(e.at(share), drift(e.at(share))-0.07, e.chance(0.17, 0.25), 1)
	}
	for range 70 {
		size := e.chance(0.005, 0.01)
		e.oval(e.chance(0, e.width), e.chance(0.15, 0.97), size, size, -1)
	}
}

func paintVolcano(e easel) {
	x := e.at(0.665)
	cone := func(at float32) float32 {
		fall := 1 / (1 + 0.62*max(abs(at-x)-0.09, 0))
		return 0.8*fall*fall - 0.02*sqrt(1-(at-x)*(at-x)/0.0081)
	}
	for i := range 3 {
		puff := float32(i)
		e.oval(x+0.11*puff*(1+0.3*puff), 0.84+0.05*puff, 0.05+0.035*puff, 0.026+0.008*puff, -0.9)
	}
	e.ridge(0.3, e.rolling(0.36, 0.07, 3.1, 0.1))
	e.ridge(0.62, cone)
	e.fill(x-0.5, x+0.5, -0.8, func(at float32) (float32, float32) { return 0.58 + 0.07*abs(sine(3.6*at)), cone(at) + 0.003 })
	e.cloud(x-0.55, 0.38, 0.2)
	shore := e.rolling(0.13, 0.05, 1.1, 0.2)
	for _, share := range []float32{0.02, 0.055, 0.31, 0.345, 0.375, 0.97} {
		e.tree(e.at(share), shore(e.at(share)), e.chance(0.15, 0.24), 1)
	}
	e.ridge(1, shore)
}

func paintTemple(e easel) {
	e.ridge(0.3, e.rolling(0.5, 0.14, 2.8, 0.02))
	mound := e.rolling(0.27, 0.07, 2.9, 0.27)
	e.pagoda(e.at(0.34), mound(e.at(0.34))-0.04, 0.125, 5, 0.8)
	e.pagoda(e.at(0.665), mound(e.at(0.665))-0.04, 0.095, 3, 0.66)
	e.ridge(0.66, mound)
	e.ridge(1, e.rolling(0.11, 0.04, 1.5, 0.6))
	for range 14 { // Lanterns.
		e.oval(e.chance(0, e.width), e.chance(0.62, 0.96), 0.011, 0.016, -1)
	}
}
