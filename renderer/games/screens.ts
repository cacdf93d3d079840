import type { ByGame } from '@shared/games/registry'
import { callMeScreen } from './call-me/screen/part'
import { threeThreeScreen } from './three-three/screen'
import { secretFriendScreen } from './secret-friend/screen'
import { bachelorScreen } from './bachelor/screen'
import { luncheonScreen } from './luncheon/screen'
import { codemasterScreen } from './codemaster/screen'
import { dreamScreen } from './dream/screen'
import { dominoScreen } from './domino/screen'
import { chainlinkScreen } from './chainlink/screen'
import { whoseIsItScreen } from './whose-is-it/screen'
import type { ScreenPart } from './parts'

/** Each game's part of the big screen. */
export const SCREEN_PARTS: ByGame<ScreenPart> = {
  'call-me': callMeScreen,
  'three-three': threeThreeScreen,
  'secret-friend': secretFriendScreen,
  bachelor: bachelorScreen,
  luncheon: luncheonScreen,
  codemaster: codemasterScreen,
  dream: dreamScreen,
  domino: dominoScreen,
  chainlink: chainlinkScreen,
  'whose-is-it': whoseIsItScreen,
}
