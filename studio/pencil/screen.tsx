import * as v from "valibot";
import { useDerived } from "../engine/use-task.ts";
import { PLAY, Player } from "../player/player.tsx";
import type { Screen, ScreenProps } from "../shell/screens.ts";
import { Toolbar } from "../toolbar/toolbar.tsx";
import { Loading, Message, ProblemMessage } from "../ui/message.tsx";
import { Catalogue } from "./catalogue.tsx";
import { loadGame } from "./game.ts";
import { newPuzzles } from "./making.ts";

const STATE = v.object({ version: v.literal(1), ...PLAY.entries });
type State = v.InferOutput<typeof STATE>;

function View({ work, update }: ScreenProps<State>) {
  const { kind, text, options } = work;
  const { value, fresh, problem } = useDerived(({ signal }) => loadGame({ kind, text, options }, signal), [text]);
  return (
    <>
      <Toolbar work={work} update={update} {...(value && newPuzzles(value.genre, value.puzzle.rules, value.puzzle))} />
      <ProblemMessage problem={problem} />
      {value && fresh ? (
        <Player
          game={value.game}
          state={work.state}
          onState={(change) => update(({ state }) => ({ state: { ...state, ...change } }))}
        >
          {value.puzzle.unread && <Message>The setter's words, which hints do not use: {value.puzzle.unread}</Message>}
        </Player>
      ) : (
        !problem && <Loading />
      )}
    </>
  );
}

export const screen: Screen<State> = { View, state: v.optional(STATE, { version: 1 }), Index: Catalogue };
