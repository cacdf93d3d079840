<script setup lang="ts">
import { computed } from 'vue'
import type { StackView } from '@shared/games/call-me/round-view'
import PlayingCard from './PlayingCard.vue'

const props = defineProps<{
  stack: StackView
  /** The key that stands for this seat. */
  number: number | null
  lit: boolean
  /** Changes when this seat is dealt a card, which makes the card land. */
  dealt: { serial: number; key: boolean } | null
  /** Its top card is still on the way from another seat. */
  awaiting?: boolean
  /** Too small to be written on. */
  small?: boolean
}>()

const face = computed(() => (props.stack.top === 'face-down' ? null : props.stack.top))
const safeOnTop = computed(() => props.stack.safes.at(-1) === props.stack.cards)
const coveredSafes = computed(() => props.stack.safes.filter((cards) => cards < props.stack.cards))
const depth = computed(() => Math.min(4, Math.ceil((props.stack.cards - 1) / 4)))
</script>

<template>
  <div class="seat-stack" :class="{ small }">
    <div v-if="stack.cards === 0" class="empty" :class="{ lit }" />
    <div v-else-if="depth > 0" class="under" :style="{ '--depth': depth }" />

    <div
      v-if="coveredSafes.length > 0"
      class="covered"
      :class="{ several: coveredSafes.length > 1, ringed: lit }"
    >
      <span v-if="!safeOnTop && !small">Safe {{ coveredSafes.at(-1) }}</span>
    </div>

    <div
      v-if="stack.top"
      :key="dealt && !dealt.key ? dealt.serial : 0"
      class="top"
      :class="[face?.kind, { lit, awaiting, crosswise: safeOnTop, landing: dealt && !dealt.key }]"
    >
      <PlayingCard :kind="face?.kind" :spent="face?.void" />
    </div>

    <div
      v-if="stack.keys > 0"
      :key="dealt?.key ? dealt.serial : 0"
      class="keys"
      :class="{ landing: dealt?.key }"
    >
      <PlayingCard v-for="key in Math.min(stack.keys, 4)" :key="key" kind="key" />
    </div>
    <p class="number">{{ number }}</p>
    <p v-if="stack.skipping && !small" class="skips">skips a turn</p>
  </div>
</template>

<style scoped>
.seat-stack {
  --height: var(--card-height);
  --corner: calc(var(--height) * 0.08);

  position: relative;
  flex: none;
  width: calc(var(--height) * 0.74);
  height: var(--height);
}

.empty,
.under,
.top {
  position: absolute;
  inset: 0;
  border-radius: var(--corner);
}

.empty {
  border: 0.35cqh dashed var(--felt-muted);
  opacity: 0.55;
}

.under {
  background: #e4dcc8;
  box-shadow:
    0 calc(var(--depth) * 0.15cqh) 0 #cfc5ab,
    0 calc(var(--depth) * 0.3cqh) 0 #a99f87;
}

.top {
  box-shadow: 0 0.7cqh 0 rgb(0 0 0 / 25%);
}

.crosswise {
  rotate: 90deg;
}

.lit {
  box-shadow:
    0 0 0 0.9cqh var(--attention),
    0 0 0 1.15cqh var(--ink);
}

/* The whole face is there from the first frame, and only settles. */
.top.landing {
  animation: land 160ms ease-out;
}

.top.landing.safe {
  animation: lock 380ms cubic-bezier(0.5, 0, 0.4, 1.4);
}

.top.landing.rotate {
  animation: spin 600ms ease-in-out;
}

.top.landing:is(.dust-up, .change-name) {
  animation: shake 450ms ease-out;
}

.keys.landing > :last-child {
  animation: set-aside 650ms ease-in-out;
}

.awaiting {
  animation: fade-in 490ms step-end;
}

@keyframes land {
  from {
    transform: translateY(-1.2cqh) scale(1.16) rotate(-4deg);
  }
}

@keyframes lock {
  from {
    transform: rotate(-90deg) scale(1.12);
  }
}

@keyframes spin {
  from {
    transform: rotate(-360deg);
  }
}

@keyframes shake {
  0%,
  50% {
    transform: scale(1.14) rotate(-6deg);
  }

  25%,
  75% {
    transform: scale(1.1) rotate(6deg);
  }
}

@keyframes set-aside {
  0%,
  45% {
    transform: translate(calc(var(--height) * 0.45), calc(var(--height) * -0.25)) scale(2.2)
      rotate(7deg);
  }
}

.covered {
  position: absolute;
  inset: 18% calc(var(--text-floor) * -1.45);
  display: flex;
  justify-content: end;
  border-radius: var(--corner);
  background: #9db1c9;
  box-shadow: 0 0 0 1px rgb(14 24 32 / 45%);
  color: var(--ink);
  font-size: var(--text-floor);
  font-weight: 800;
}

/* Clear of the ring around the card on top. */
.ringed {
  margin-inline: -1.1cqh;
}

.small .covered {
  inset-inline: -18%;
}

.several {
  box-shadow:
    0 0 0 1px rgb(14 24 32 / 45%),
    0 1cqh 0 #687d96;
}

.covered span {
  line-height: 1.45;
  text-align: center;
  white-space: nowrap;
  writing-mode: vertical-rl;
}

.keys {
  --card-height: min(var(--height) * 0.42, 14cqh);

  position: absolute;
  right: 90%;
  bottom: 0;
  display: grid;
  grid-auto-rows: calc(var(--card-height) * 0.4);
  align-items: end;
  rotate: -7deg;
}

.number {
  position: absolute;
  top: -0.5em;
  left: -0.5em;
  width: 1.35em;
  border-radius: 0.4em;
  background: var(--ink);
  box-shadow: 0 0 0 1px var(--felt-muted);
  color: var(--card);
  font-size: var(--text-floor);
  font-weight: 700;
  line-height: 1.35;
  text-align: center;
}

.skips {
  position: absolute;
  top: 0.9em;
  left: 50%;
  padding: 0 0.5em;
  border-radius: 1em;
  background: #b3261e;
  color: white;
  font-size: var(--text-floor);
  font-weight: 700;
  white-space: nowrap;
  translate: -50%;
  rotate: -6deg;
}
</style>
