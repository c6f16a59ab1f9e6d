import type { VNode } from 'preact';
import { OnlineNameField, useOnlineName } from '../../online/online-name.tsx';
import { Dialog } from '../../ui/dialog.tsx';

export function NameDialog({ onClose }: { readonly onClose: () => void }): VNode {
  const name = useOnlineName();
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    await name.save();
    if (name.fault.peek() === '') onClose();
  }
  return (
    <Dialog title="Your name" onClose={onClose}>
      <form class="room-column" onSubmit={(event) => void submit(event)}>
        <p>No two players online have the same name. A new one shows at once, on your old scores too.</p>
        <OnlineNameField name={name} />
        <button class="button primary">Done</button>
      </form>
    </Dialog>
  );
}
