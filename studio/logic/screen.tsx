import { cluesScreen } from "../clues/clues-screen.tsx";
import { sheetOf } from "./sheet.ts";

const sizes = ["3x3", "4x3", "4x4", "5x4", "5x5"].map((size) => [size, size.replace("x", " × ")] as const);

const example = `name: Ada, Bruno, Cleo
pet: cat, dog, parrot

Ada does not keep the dog.
Cleo keeps the cat.`;

export const screen = cluesScreen({ example, sheetOf, sizes, size: "4x4" });
