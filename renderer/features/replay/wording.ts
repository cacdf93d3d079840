import type { Replay } from '@shared/protocol/microphone'

export const SPEEDS = [
  { speed: 1, name: 'Full', key: 'F' },
  { speed: 0.5, name: 'Half', key: 'H' },
  { speed: 0.25, name: 'Quarter', key: 'U' },
]

export function paceOf({ playing }: Replay): string | undefined {
  const pace = SPEEDS.find(({ speed }) => speed === playing?.speed)
  return pace && `${pace.name} speed`
}

export function summary({ marks: [first], since }: Replay): string {
  if (first === undefined) return 'No voice stands out from the room. Listen for one.'
  // A later mark may be a bystander, with the rival hidden under the first voice.
  return `A voice began ${first.toFixed(2)} s after ${since}. Listen for another over it.`
}
