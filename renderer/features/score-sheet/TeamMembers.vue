<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import NameField from './NameField.vue'
import { isNewName } from '@renderer/features/players/new-names'
import { usePad } from './open-pad'
import { addPlayer, movePlayer, removePlayer, type PadPlayer } from './pad'

const props = defineProps<{ team: number; members: PadPlayer[] }>()
const { pad, known, removed } = usePad()

const isTheOne = computed(() => pad.value.sides === 'one-against-all' && props.team === 0)
const label = computed(() => {
  if (pad.value.sides === 'teams') return `Team ${props.team + 1}`
  if (pad.value.sides === 'co-operative') return 'Together'
  return isTheOne.value ? 'The one' : 'The rest'
})

function add(name: string): void {
  addPlayer(pad.value, name, props.team)
}
</script>

<template>
  <div class="members row" role="group" :aria-label="label">
    <span class="eyebrow">{{ label }}</span>
    <span v-for="(player, index) in members" :key="index" class="member">
      <NameField
        v-if="player.name === ''"
        name=""
        aria-label="Missing name"
        placeholder="Who was this?"
        data-missing="true"
        @pick="player.name = $event"
      />
      <button
        v-else
        type="button"
        class="clipped"
        :disabled="pad.sides === 'co-operative' || isTheOne"
        @click="movePlayer(pad, player)"
      >
        <bdi>{{ player.name }}</bdi> <b v-if="isNewName(player.name, known)">new</b>
      </button>
      <button
        type="button"
        :aria-label="`Remove ${player.name}`"
        @click="removed = { what: player.name, putBack: removePlayer(pad, player) }"
      >
        <X :size="16" />
      </button>
    </span>
    <span class="adding">
      <NameField
        v-if="!isTheOne || members.length === 0"
        :aria-label="`Add a player: ${label}`"
        placeholder="Add a player"
        :data-missing="members.length === 0"
        @pick="add"
      />
    </span>
  </div>
</template>

<style scoped>
.members {
  flex: 1;
  flex-wrap: wrap;
  gap: 0.25rem;
  min-width: 0;
  padding-block: 0.3rem;
}

.eyebrow {
  min-width: 4.6rem;
}

.member {
  display: flex;
  max-width: 100%;
  border-radius: 0.5rem;
  background: var(--raised);
}

button {
  min-height: 1.9rem;
  padding: 0 0.4rem;
  border: 0;
  border-radius: inherit;
  background: none;
}

button:enabled {
  cursor: pointer;
}

svg {
  display: block;
}

b {
  color: var(--accent);
  font-size: 0.8rem;
}

.adding {
  width: 8rem;
}
</style>
