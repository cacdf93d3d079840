<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue'
import type { TokenOffer } from '@shared/protocol/player-tokens'
import { isSameToken, TOKEN_COLOURS, type PlayerToken } from '@shared/seating/player-tokens'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import TokenFace from '@renderer/ui/show/TokenFace.vue'

/** Every tap is saved, and shows on the big screen at once. */
const props = defineProps<{ own: PlayerToken }>()
defineEmits<{ close: [] }>()

const phone = usePhone()
const offer = shallowRef<TokenOffer | null>(null)
const rows = computed(() => {
  const { colour, mark } = props.own
  const { marks = [] } = offer.value ?? {}
  return [
    {
      part: 'colour',
      label: 'Colour',
      tokens: TOKEN_COLOURS.map((each) => ({ colour: each, mark })),
    },
    {
      part: 'mark',
      label: 'Initial or emblem',
      tokens: marks.map((each) => ({ colour, mark: each })),
    },
  ] as const
})

function isTaken(token: PlayerToken): boolean {
  return !!offer.value?.taken.some((taken) => isSameToken(taken, token))
}

async function ask(): Promise<void> {
  offer.value = await phone.request('playerTokenOffer', {})
}

function choose(token: PlayerToken): void {
  void phone.act(() => phone.request('choosePlayerToken', token).finally(ask))
}

onMounted(() => phone.act(ask))
</script>

<template>
  <PhoneTask title="Your token" hint="It stands for you on the big screen.">
    <TokenFace class="own" :colour="own.colour" :mark="own.mark" />
    <template v-if="offer">
      <div v-for="{ part, label, tokens } in rows" :key="part" role="group" :aria-label="label">
        <p class="hint">{{ label }}</p>
        <button
          v-for="token in tokens"
          :key="token[part]"
          type="button"
          :aria-label="isTaken(token) ? `${token[part]}: taken` : token[part]"
          :aria-pressed="isSameToken(token, own)"
          :disabled="isTaken(token)"
          @click="choose(token)"
        >
          <TokenFace v-bind="token" />
        </button>
      </div>
    </template>
    <template #actions>
      <button type="button" class="primary" @click="$emit('close')">Done</button>
    </template>
  </PhoneTask>
</template>

<style scoped>
.own {
  --token: 4rem;

  position: absolute;
  inset: 0.5rem 0.9rem auto auto;
}

.task {
  position: relative;
}

.task :deep(header) {
  min-height: 5rem;
  padding-inline-end: 5.4rem;
  box-sizing: border-box;
}

[role='group'] {
  --token: 40px;

  display: grid;
  gap: 0.2rem 0;
  grid-template-columns: repeat(auto-fill, minmax(48px, 1fr));
  justify-items: center;
}

p {
  grid-column: 1 / -1;
  justify-self: start;
}

[role='group'] button {
  display: grid;
  position: relative;
  place-items: center;
  padding: 0;
  border: 0;
  border-radius: 50%;
  background: none;
}

[role='group'] [aria-pressed='true'] {
  box-shadow: inset 0 0 0 2px var(--text);
}

button:disabled::after {
  position: absolute;
  width: 100%;
  border-top: 3px solid var(--text);
  content: '';
  rotate: -45deg;
}
</style>
