import type { Mark, Replay } from '@shared/protocol/microphone'

export const SPEEDS = [
  { speed: 1, name: 'Full', key: 'F' },
  { speed: 0.5, name: 'Half', key: 'H' },
  { speed: 0.25, name: 'Quarter', key: 'U' },
]

export function paceOf({ playing }: Replay): string | undefined {
  const pace = SPEEDS.find(({ speed }) => speed === playing?.speed)
  return pace && `${pace.name} speed`
}

/** A voice that began over another is only known to have begun by then. */
export function flagOf({ at, overlapping }: Mark): string {
  return `${overlapping ? 'Another by' : 'Voice'} ${at.toFixed(2)} s`
}

export function summary({ marks: [first, second], since }: Replay): string {
  if (!first) return 'No voice stands out from the room. Listen for one.'
  const opening = `A voice began ${first.at.toFixed(2)} s after ${since}.`
  // A later mark may be a bystander, with the rival hidden under the first voice.
  if (!second?.overlapping) return `${opening} Listen for another over it.`
  return `${opening} Another joined within ${(second.at - first.at).toFixed(2)} s.`
}
