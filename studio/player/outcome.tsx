import { Message } from "../ui/message.tsx";
import "./player.css";

interface Props {
  isSolved: boolean;
  isFull: boolean;
  isRevealed?: boolean;
  /** What a win is called. */
  cheer?: string;
  /** Other solutions fit too, and rules that were not read may choose among them. */
  isInDoubt?: boolean;
}

/** How the game stands, once the board is full. On a phone it stays in view. */
export function Outcome({ isSolved, isFull, isRevealed, isInDoubt, cheer = "Solved." }: Props) {
  return (
    <div class="outcome news" aria-live="polite">
      {isSolved && isInDoubt && (
        <Message tone="warn">
          This fits the rules that were read, as others do. Check it against the setter's words.
        </Message>
      )}
      {isSolved && !isInDoubt && isRevealed && (
        <Message>This is the solution. Undo takes you back to your own work.</Message>
      )}
      {isSolved && !isInDoubt && !isRevealed && (
        <Message tone="good">
          <strong class="cheer">{cheer}</strong> Well done.
        </Message>
      )}
      {!isSolved && isFull && <Message tone="warn">The grid is full, but not right.</Message>}
    </div>
  );
}
