import type { ScreenPart } from '../../parts'
import CallMeScreen from './CallMeScreen.vue'
import HowToPlay from './HowToPlay.vue'
import { RULINGS } from './rulings'

export const callMeScreen: ScreenPart = {
  screen: CallMeScreen,
  howToPlay: HowToPlay,
  rulings: RULINGS,
}
