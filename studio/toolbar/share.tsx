import { useState } from "preact/hooks";
import { useDerived } from "../engine/use-task.ts";
import { Button, Dialog, Field } from "../ui/controls.tsx";
import { Message, ProblemMessage } from "../ui/message.tsx";
import { packLink } from "../work/link.ts";
import type { Draft } from "../work/work.ts";
import { SiteLinks } from "./site-links.tsx";

/** Past this, mail and chat programs start to cut links short. */
const LONG_LINK = 8000;

export function ShareDialog({ work, onClose }: { work: Draft; onClose(): void }) {
  const { value: link, problem } = useDerived(async () => new URL(await packLink(work), location.href).href, []);
  const [copied, setCopied] = useState<boolean>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link ?? "");
      setCopied(true);
    } catch {
      setCopied(false);
    }
  }
  return (
    <Dialog title="Share" onClose={onClose}>
      <p>The link itself holds the puzzle, without your progress. Nothing is uploaded.</p>
      <ProblemMessage problem={problem} />
      {link && (
        <Field label="Link">
          <input class="code" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </Field>
      )}
      {link && link.length > LONG_LINK && (
        <Message tone="warn">Some programs cut a link this long short. A downloaded file is safer.</Message>
      )}
      {["127.0.0.1", "localhost"].includes(location.hostname) && (
        <p class="small muted">
          This studio runs on your computer. Others can paste the link into their own. For anyone else, download the
          puzzle as a web page.
        </p>
      )}
      <Button look="primary" icon="link" disabled={!link} onClick={copy}>
        Copy the link
      </Button>
      {copied === true && <Message tone="good">Copied.</Message>}
      {copied === false && <Message tone="warn">The browser did not allow that. Select the link and copy it.</Message>}
      <SiteLinks work={work} />
    </Dialog>
  );
}
