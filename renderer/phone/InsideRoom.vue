<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { PHONE_PARTS } from '../games/phones'
import CallButton from '@renderer/features/calls/phone/CallButton.vue'
import DutyButton from './DutyButton.vue'
import { useMissingPart } from './missing-part'
import { usePages } from '@renderer/table/phone/pages'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneHeader from './PhoneHeader.vue'
import PhoneNotice from './PhoneNotice.vue'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'

const TonightPage = defineAsyncComponent(() => import('./tonight/TonightPage.vue'))
const OwnCardPage = defineAsyncComponent(() => import('./card/OwnCardPage.vue'))
const PhoneLook = defineAsyncComponent(() => import('./PhoneLook.vue'))
const TableNews = defineAsyncComponent(() => import('./TableNews.vue'))
const AmendedMatch = defineAsyncComponent(() => import('./AmendedMatch.vue'))
const PhoneBallot = defineAsyncComponent(
  () => import('@renderer/features/polls/phone/PhoneBallot.vue'),
)

defineProps<{ name: string }>()

const { views } = usePhone()
const pages = usePages()
const partMissing = useMissingPart()
/** The pages keep what was typed in them during a vote. */
const shown = computed(() => (pages.voting ? null : pages.shown))
</script>

<template>
  <PhoneLook v-if="views.match && shown === 'game'" :game="views.match.game" />
  <PhoneHeader :name="name" :tabs="!pages.voting && pages.offered.length > 1"
    ><CallButton
  /></PhoneHeader>
  <DutyButton />
  <TableNews />
  <PhoneNotice />
  <main v-if="partMissing">
    <PhoneTask title="That did not load" hint="Trying again. Your place is kept." />
  </main>
  <main v-else>
    <PhoneBallot v-if="pages.voting" />
    <div v-if="views.match && pages.opened.has('game')" v-show="shown === 'game'">
      <AmendedMatch v-if="views.match.amendment" :amendment="views.match.amendment" />
      <component
        :is="PHONE_PARTS[views.match.game]"
        v-else
        :key="views.match.id"
        :match="views.match"
      />
    </div>
    <div v-if="pages.opened.has('tonight')" v-show="shown === 'tonight'">
      <TonightPage :name="name" />
    </div>
    <div v-if="pages.opened.has('card')" v-show="shown === 'card'">
      <OwnCardPage :name="name" />
    </div>
  </main>
</template>

<style scoped>
main > div {
  height: 100%;
}

main > div:empty::before {
  display: block;
  padding: 0.9rem;
  color: var(--muted);
  content: 'Loading…';
}
</style>
