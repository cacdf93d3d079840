import type { ByGame } from '@shared/games/registry'
import { bachelorLook } from './bachelor/look'
import { callMeLook } from './call-me/look'
import { chainlinkLook } from './chainlink/look'
import { codemasterLook } from './codemaster/look'
import { dominoLook } from './domino/look'
import { dreamLook } from './dream/look'
import { luncheonLook } from './luncheon/look'
import { secretFriendLook } from './secret-friend/look'
import { threeThreeLook } from './three-three/look'
import { whoseIsItLook } from './whose-is-it/look'
import type { Look } from './parts'

/** Each game's pictures. A page fetches one only when it shows it. */
export const LOOKS: ByGame<Look> = {
  bachelor: bachelorLook,
  'call-me': callMeLook,
  chainlink: chainlinkLook,
  codemaster: codemasterLook,
  domino: dominoLook,
  dream: dreamLook,
  luncheon: luncheonLook,
  'secret-friend': secretFriendLook,
  'three-three': threeThreeLook,
  'whose-is-it': whoseIsItLook,
}
