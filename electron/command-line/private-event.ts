import { refuse } from '@shared/base/refusal'
import { EventFolders } from '../store/events/folders'

/** A command works on the folder that it is given, which is not what the room is looking at. */
export function mentionPrivateEvent(folder: string): void {
  const option = optionForEvent(folder)
  if (option) console.error(`A private event is on, and is left out. To work on it, use ${option}.`)
}

/** For a command that might put an event's people among the venue's. */
export function checkNoPrivateEvent(folder: string): void {
  const option = optionForEvent(folder)
  if (option) refuse('event-on', `A private event is on. End it first, or for it use ${option}.`)
}

function optionForEvent(folder: string): string | undefined {
  const folders = new EventFolders(folder)
  const event = folders.leftOn()
  return event && `--data "${folders.pathOf(event.id)}"`
}
