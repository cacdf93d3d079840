import type { ByGame } from '@shared/games/registry'
import { bachelorPanel } from './bachelor/panel'
import { callMePanel } from './call-me/panel/part'
import { chainlinkPanel } from './chainlink/panel'
import { codemasterPanel } from './codemaster/panel'
import { dominoPanel } from './domino/panel'
import { dreamPanel } from './dream/panel'
import { luncheonPanel } from './luncheon/panel'
import type { PanelPart } from './parts'
import { secretFriendPanel } from './secret-friend/panel'
import { threeThreePanel } from './three-three/panel'
import { whoseIsItPanel } from './whose-is-it/panel'

/** Each game's part of the referee panel. */
export const PANEL_PARTS: ByGame<PanelPart> = {
  'call-me': callMePanel,
  'three-three': threeThreePanel,
  'secret-friend': secretFriendPanel,
  bachelor: bachelorPanel,
  luncheon: luncheonPanel,
  codemaster: codemasterPanel,
  dream: dreamPanel,
  domino: dominoPanel,
  chainlink: chainlinkPanel,
  'whose-is-it': whoseIsItPanel,
}
