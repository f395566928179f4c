import { capitalised } from "../../src/base/english.ts";
import { KINDS, type Kind } from "../engine/core.ts";
import type { About } from "./about.ts";

const FOUND = import.meta.glob<About>(["../*/about.ts", "!./about.ts"], { import: "about", eager: true });

export const aboutKind = (kind: Kind) => FOUND[`../${kind}/about.ts`];

export const kindTitle = (kind: Kind) => capitalised(aboutKind(kind).noun);

export const MENU = KINDS.toSorted((a, b) => aboutKind(a).rank - aboutKind(b).rank);
