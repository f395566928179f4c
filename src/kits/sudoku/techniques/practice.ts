import { cellName } from "../../../board/place.ts";
import type { Fact } from "../../../model/model.ts";
import type { TechniqueName } from "../../../reason/sudoku/catalogue.ts";

// A grid, in which a to i are a player's entries of 1 to 9, then each crossed-out candidate as row, column and value.
// biome-ignore format: printed by scripts/find-practice-positions.ts
const POSITIONS: Readonly<Record<TechniqueName, string>> = {
  "last-value": "4.5g....hbh61di53g7.ce.84..1c9f87bde86dc.....eb.i14..3...2i..5d94.h..31..e.d....9",
  "hidden-single": "i4b1..g8c3h6db7ae9e7a.9.f42b65.ai4..gah.42...dc9.g...18i....3..a2.7.....fe.9...1.",
  "direct-pointing": "9f5cg2dh1.4.e86ig27bhi415fc..7.6.h9e..i7..34f..f...2ag69......d.8..3..5ieg......8",
  "direct-claiming": "eica4h...g48c2f1i5..1ige8d31..58ci...e.bi.c...39..7e2.c..8.9.e.9.5gc2.......e.73i",
  "direct-hidden-pair": "1..b49g6h..8a7ec2d4bghc69a557.394.h..ai..8d73...g1..ei..1...847...98..c....d...i6",
  "naked-single": "h..4.e9.cf3d.9ag5.5..3.g4..7......bia.2g.i.c6i836e21d7c.....6814.8...bgeb1..7.3id",
  "direct-hidden-triple": "....ied....5.2.i.39ab4h3e67..93..8....ai52c46.3...h..i...bf9134.2.e17fi8ai6hcd...",
  "pointing": "41g2...8.c9h.a..b.6b5.h...abdia5f...ag6h32.4.853.g.f1b..d.b.19..ca..82f.9.27.1.e.",
  "claiming": "b14igh..fh9ecdf27163g.a.8di.f.g......5.f.9..g7.h.3a96....h67.93.g...3f.8ch61i.7..",
  "locked-pair": ".1..8.....e97d.83ah..5.16..gf4hb9aec9c261ed8ga8e...i2f59h26c71d3.........7....c..",
  "naked-pair": "b7.cafhe.f..h.412....25.6.39..g6e4.25bfd3ag9h.4.ib85.....f.bc8...25.c9..36.a..b.5",
  "x-wing": ".1697.bed.7b...f3i9..2..8ga.986.g.2c..g.2...h.b......7..i5a2g8f7fe3..d12b81g..c95",
  "hidden-pair": "....f53h.c.8.9a57..2.gc8a.46..c829.g73be1i6dh8.i67db.....i.3..1...1.f...a9.he7d2.",
  "locked-triple": ".....2..1..834......5...29.h.g......4.2.8...9..a.7...8.8fg94a3.1.......7.7...5... 148 175 185",
  "naked-triple": "1edc.gfb..96..5.3g..g..f5a...a..d..6..87.a..c74e2fci81.12.g8ci5.7ie3ba6.5.3..9..b",
  "swordfish": "..618.3.....3.7.1f7ca....h.fg52..h91.1.7..6c43.d.a.e..a..4..7fi9dghf125c.f3.g.ad8 622",
  "hidden-triple": "7..h29...i.1.7.8..h...f..9.fgcidbeh1d8b615...5aigc8d2f3eh.i6..4a9..5g..h2.7.h.... 371 372",
  "remote-pair": ".f.2...93i4.8..5b6.b...i7.h.g6ib83.e25..3..h.ch9..5.6.7a.....e.63eaib874.92...f3a",
  "skyscraper": "3..f2....b6i7e84a37..c1....58.af2.d9d..h.5a..f..4.ge2hac..d689.h.fi7a..d9...hc6.1",
  "two-string-kite": "3..79.6.dd..h.51.....d.f.8....i5d37bic26hg..1g54c..9fh64a2gih3e.7.e.3.a.e.c1.8...",
  "turbot-fish": "1fi2h...3.4gc69.......a76.9f7b....14.9.a46..2d.1...8.fihdf5...g715....6h32f...4.. 687",
  "xy-wing": ".1..i6.....6..1..9.i72..f.a5g4fb.a.8a3i8g5b4ffhb1..7..9fa3.g......i6231g7bc.ahi6.",
  "finned-x-wing": "..758.....6.i2.e...e4f3....g...ih.5..h5.g61.9f.i.eb8g34ghbac9651if84e...5..7fid8a",
  "sashimi-x-wing": "7.19h.6...f5.4..g.2.96g..a.4.cbf81.7..ge.db.6.2fg1.4....hd2.7.1.gbh5....6.d..7e28",
  "empty-rectangle": "...2..34..ad.8c7.b3.bgd..154c..2...1..ah.74bc.28acd..917c4..b....63g2aedb45....cg",
  "grouped-turbot-fish": ".1..i6.....6..1..9.i72..f.a5g4fb.a.8a3i8g5b4ffhb1..7..9fa3.g......i6231g7bc.ahi6. 795",
  "xyz-wing": "ei8c47ba6g2di1f583f13...ig4.fi...g31..b...6ei.5g..9hdb..e..4.f..71....2.2.68...9.",
  "unique-rectangle-1": "fie.d.21ha4bfeh..787c.2.de6c5428....b...9e.d3i1gd36e8b...5a......a.6..2e5.9.7.... 576",
  "unique-rectangle-2": ".f.e.3.4..5.9..8f..7...1c5.6h1c5ib7d.d...86...2......84a7hc.92..c..i.41..9.a4..hc 599",
  "unique-rectangle-4": "a6.8c...7.4.f5.81.h..4a....fh.eg.2.a5..b81.g.271if....726aie3.....gdha..dahcb6759",
  "unique-rectangle-3": ".6.1hd..ehiacb574f...g9f..a...63a..i1c.8.i56b9.fe.2..36194eh2cgb78iac65d..32fg..8",
  "unique-rectangle-5": ".....h.....a7.39.h.8c9.f.7bcah..5g..762ah93ed..5f3gb81.2..f1....34hg26.5..6.id.b. 114 115 119 124 125 145 152 154 214 215 374 915",
  "unique-rectangle-6": ".h2..4.6.3df.7he9..1i6.c..dbch..76.5df..h5.2.9e...6..8h94efb..71beg3i..f6gc8d1.e. 549",
  "unique-loop": "ia5.78b.4h2c......gf4.b..8.ahb.9c..76dgah53b935ig.b.1h.71856....c6iag8..eih2c4...",
  "hidden-rectangle": "...g1h42e8egdb3...a4b.f.c786.a8..b5..2e...h.6d9h2e67a3b.3.7.9......hdecb5.dc92..g",
  "naked-quad": ".h1icbe.7.b.4.5.3..5.68.2..7a.3..9..hc.bi..5..i2..8..3.g..23....4........6h5d93g. 484 486 494 496 798 876 886 896 898",
  "jellyfish": "2..89.5...a.7b6.98....de.2...2..i.8.94..h2.1.8.ad57b.i.569..h.2....gh1.6a...f4i.c 184 187 233 323 326 327 333 337 413 426 713 823 843 927",
  "hidden-quad": ".h1icbe.7.b.4.5.3..5.68.2..7a.3..9..hc.bi..5..i2..8..3.g..23....4........6h5d93g. 484 486 494 496 798 876 886 896 898",
  "colour-wrap": ".cf...e.d1..c56h7.eh7bi431ff2c.4.g.a8g9.2.4.c4ae7...8.g.h.....536ae82idg.5....1c8 469 741 746 756 769",
  "colour-trap": "4e8.f..i.1ig.d..h.23f..7d1eh.5.36.b9cb..5ih6.7f92..ec4.g..b....i.26g.3.8.h...4.72 441 541",
  "multi-colouring": "....98da.h.ia.d.7.4.a...hi31.d2hi...7..41.b89ih2.5..4a.1h.7bi3d24g9..1.h.9.8da.b. 425 677",
  "x-chain": "g5...3d1...2ae.7c.a.c7..ef2....15..3..ac....5ec49..a.64...i1c5g917ech6bdc.e.7.8ia 229 422 428 442 522 552 562",
  "wxyz-wing": "...36bd989cd7eh2afb6h14i.g.4..fhc1b....297....b.ead.697.2.c6..1.4..ga..2....b5.8.",
  "bug-plus-1": "4e8af..i.1ig.d..h.23f..7d1eh.5.36.b9cb..5ih6.7f92..ec4.g..b.i..i.26g.3.8.hc..4.72 745 761 765",
  "finned-swordfish": ".ai38.g2f..21.g5ic.3.2.9hd19.c.7b1f5..a..f.8...6....g..i4.b.f.h.....89.21bh693deg 544 644 655",
  "sashimi-swordfish": "9c.....8..8..3i765....h.i.3.6h97...2..76b.hi...i.4hf.g...8....9f.3.i25.8hi2.5.4.f 314 324 347 367 413 781",
  "bug-plus-n": "3956ah7d2h1gcbdieffd27ieha3...9..bc......31....3.8.5..bcie4gf8ad5h16bc9g7fahcidb5",
  "grouped-x-chain": "...2..34..ad.8c7.b3.bgd..154c..2...1..ah.74bc.28acd..917c4..b....63g2aedb45....cg 159 769",
  "finned-jellyfish": "9.1.b.e.f..54..2..2....5...76.9..1..8aib.6c.7.e21.gf.9..8f.2.35eb.....61...57.... 188 253 258 263 268 353 358 377 454 484 833 878 933 963 968",
  "sashimi-jellyfish": "4.12.6.g3..fac7d.h.3g.5d..1...........24...8.7.8.12.c...5.bac49..3.d58.....c6.71e 379 411 419 425 447 448 449 459 482 486 579 625 649 728 812 816 822 826 918",
  "vwxyz-wing": "i563a2hd7...e9hc.6..3dgfe9.f1.7.ci..2..if54.....8.a6..3f.bh71e.e.2ac4g6..7.f5i2.. 234",
  "xy-cycle": "i563a2hd7...e9hc.6..3dgfe9.f1.7.ci..2..if54.....8.a6..3f.bh71e.e.2ac4g6..7.f5i2.. 234 598 637",
  "uvwxyz-wing": "4...f2g1.5..da39.h..1.ghd...d.1.f.5b.e28.d.g63..be7.id...7bied1..4fh5b3i..ecda687",
  "xy-chain": "..be48af3da5cfb8g9fch.1.d2e34.h7e6.b28fd3.5.g.....6c8d1.....b...2....g....3..495. 881",
  "continuous-loop": "....bc7......41....a.798.6.ad3i5f..76i8cg2....b.had93f27f135di84cabhi67eh5idfg... 215 235",
  "discontinuous-loop": ".f3.259..i2...gf.ee7469hbc16..8.3eibb.....h1cc8ib51gf4.....4ab6d.2...35...f..b4.i 737",
  "aic": "......4.36.....e1..3...h97....i35b..chfa4b79e25i8g6ac4.6.7..82a.7.b64cei....h1fdg 719",
  "w-wing": "g....f.4cf.3..51..1....i..6b5a..48..9fd.7h2.1cgh.21f.d41ihe7c6bec7..2...hb6.9c..5 385",
  "als-xz": ".9.ae.ch7..1..hd9e5....716b1...8..d33.2.1..7i.....c.a6.1c.2..e8.2.h.5.ca8.53.a9b4 114 442",
  "nishio": ".9.ae.ch7..1..hd9e5....716b1...8..d33.2.1..7i.....c.a6.1c.2..e8.2.h.5.ca8.53.a9b4 114 442 649",
  "grouped-continuous-loop": "..17.c..986i..23g...c.....2d5h....c...786.4b.f.2c.4.8g..5.3.2....f9..7..1.4..8..3 154 355 365 375 376 386 651 727 955 979",
  "grouped-discontinuous-loop": "..4e2.7..9g.d132..5.bi7...4g..6.2...4..c.e.g2.b5g.a3...e.8.4.bg.d.b.g8..2h7a.9... 438 439 471 479 539 833 976",
  "grouped-aic": ".9.ae..h7..1..h.9e5....716b1...8..d33.2.1..7i.......a6.1c.2..e8.2.h.5.ca8.53.a9b4 244",
  "cell-forcing-chain": ".9.ae..h7..1..h.9e5....716b1...8..d33.2.1..7i.......a6.1c.2..e8.2.h.5.ca8.53.a9b4 214 244",
  "unit-forcing-chain": "41i6ch57b6.8b....a2..i...hf5..1.ih37h9...3b1d..a8..6ei...ch...51h..9...c...4.2..8 264 727 837 927 936 956",
  "als-xy-wing": ".9.ae..h7..1..h.9e5....716b1...8..d33.2.1..7i.......a6.1c.2..e8.2.h.5.ca8.53.a9b4 214 244 254 664",
  "als-chain": ".6....ig11.i.874c.7.3..9.bh.9.....8.3.f54..9g..1.....3.c...68..f.2...c......3.762 624 642 652 968",
  "forcing-net": ".69c2.a.7.3..1..6..a...8.....47...9a.....a..81...5..3...1543...7......1...51....9 392 415 515 537 637 646 829 892 914 977 987",
};

/** A 9x9 puzzle with one solution, and the progress on it after which the technique applies. */
export function practicePosition(technique: TechniqueName): { puzzle: string; known: Fact[] } {
  const [grid, ...struck] = POSITIONS[technique].split(" ");
  const entries = [...grid].flatMap((mark, cell) => {
    const value = "abcdefghi".indexOf(mark) + 1;
    return value ? [{ name: cellName(cell, 9), is: String(value) }] : [];
  });
  return {
    puzzle: grid.replace(/[a-i]/g, "."),
    known: [...entries, ...struck.map(([row, column, value]) => ({ name: `r${row}c${column}`, not: value }))],
  };
}
