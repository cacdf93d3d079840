<script setup lang="ts">
import { computed, ref } from 'vue'
import { CALL_NEWS } from '@renderer/features/calls/news'
import { decisionLines } from '@renderer/features/decisions/wording'
import { usePhone } from '@renderer/link/phone/phone'
import { usePages } from '@renderer/table/phone/pages'
import RoundClock from './tonight/RoundClock.vue'

/** What the referee has to tell this player's table, above whichever page is open. */
const phone = usePhone()
const pages = usePages()
const { views } = phone
const putAway = ref<string>()
const decision = computed(() =>
  views.decision && views.decision.id !== putAway.value ? decisionLines(views.decision) : null,
)

function takeBack(callId: string): void {
  void phone.act(() => phone.request('takeBackCall', { callId }))
}
</script>

<template>
  <div
    v-if="views.call && views.call.status !== 'none'"
    class="strip call"
    :class="[views.call.status, { 'in-game': pages.shown === 'game' && phone.status === 'online' }]"
  >
    <p role="status">{{ CALL_NEWS[views.call.status] }}</p>
    <button type="button" @click="takeBack(views.call.id)">Take it back</button>
  </div>
  <div v-if="views.extraTime" class="strip time">
    <p>Extra time +{{ views.extraTime.extraMinutes }} min</p>
    <RoundClock :timer="views.extraTime" topic="extraTime" />
  </div>
  <div v-if="decision && !pages.voting" class="strip decision">
    <p role="status">
      {{ decision.subject }} <strong>{{ decision.outcome }}</strong>
    </p>
    <button type="button" @click="putAway = views.decision?.id">Hide</button>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  padding-inline: 0.9rem;
  font-size: 0.9rem;
  font-weight: 700;
}

.call {
  padding-inline-end: 0;
  background: var(--attention);
  color: var(--ink);
}

.coming {
  background: #5fd6a0;
}

/* Where buttons are raced for, it covers the header and does not push them down. */
.in-game:has(~ main [data-steady]) {
  position: fixed;
  z-index: 1;
  inset: 0 0 auto;
}

button {
  flex: none;
  border: 0;
  background: none;
  text-decoration: underline;
}

.time {
  padding-block: 0.15rem;
  background: var(--raised);
}

.time > [role='timer'] {
  font-size: 1.1rem;
}

.decision {
  padding: 0.4rem 0 0.4rem 0.9rem;
  background: var(--card);
  color: var(--ink);
}

strong {
  display: block;
  font-size: 1.3rem;
}
</style>
