import { defineAsyncComponent, type Component } from 'vue'
import type { ByGame } from '@shared/games/registry'

/** Each game's part of a phone. It takes `match`, and is fetched when first needed. */
export const PHONE_PARTS: ByGame<Component> = {
  'call-me': defineAsyncComponent(() => import('./call-me/phone/CallMePhone.vue')),
  'three-three': defineAsyncComponent(() => import('./three-three/phone/ThreeThreePhone.vue')),
  dream: defineAsyncComponent(() => import('./dream/phone/DreamPhone.vue')),
  domino: defineAsyncComponent(() => import('./domino/phone/DominoPhone.vue')),
  chainlink: defineAsyncComponent(() => import('./chainlink/phone/ChainlinkPhone.vue')),
  'secret-friend': defineAsyncComponent(
    () => import('./secret-friend/phone/SecretFriendPhone.vue'),
  ),
  bachelor: defineAsyncComponent(() => import('./bachelor/phone/BachelorPhone.vue')),
  codemaster: defineAsyncComponent(() => import('./codemaster/phone/CodemasterPhone.vue')),
  luncheon: defineAsyncComponent(() => import('./luncheon/phone/LuncheonPhone.vue')),
  'whose-is-it': defineAsyncComponent(() => import('./whose-is-it/phone/WhosePhone.vue')),
}
