import { expect, test } from 'vitest'
import { shoutingIn } from '@renderer/games/call-me/panel/shouting'

const closeCall = (revision, replays, type) => ({
  id: 'match',
  revision,
  happened: [{ type }],
  view: { phase: { kind: 'dealing', cardsLeft: 9, challenge: { closeCall: { replays } } } },
})

test('"Go!" is marked when calling it also closed the room’s vote, and only once', () => {
  const [voting, replayed] = [closeCall(5, 0, 'too-close'), closeCall(7, 1, 'replay-called')]
  expect(shoutingIn(replayed, voting).signal).toMatchObject({ since: '“Go!”' })
  expect(shoutingIn(replayed, replayed).signal).toBeNull()
})
