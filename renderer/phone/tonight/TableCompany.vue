<script setup lang="ts">
import { computed } from 'vue'
import type { PhoneTable } from '@shared/protocol/phone-table'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

const props = defineProps<{ table: PhoneTable; own: string }>()

const inTurn = computed(() => props.table.turn !== undefined)
const heading = computed(() => {
  if (inTurn.value) return 'Turn order'
  return props.table.tournament ? 'Against' : 'With'
})
const names = computed(() => {
  const { others, turn } = props.table
  return turn === undefined ? others : others.toSpliced(turn, 0, 'You')
})
</script>

<template>
  <p class="hint">{{ heading }}</p>
  <ol>
    <li v-for="(name, index) in names" :key="index" :class="{ own: index === table.turn }">
      <span v-if="inTurn" class="hint">{{ index + 1 }}</span>
      <PlayerToken :name="index === table.turn ? own : name" />
      <bdi>{{ name }}</bdi>
      <span v-if="inTurn && index === 0" class="hint">{{
        table.turn === 0 ? 'start' : 'starts'
      }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  margin: 0;
  padding: 0;
  font-size: 1.15rem;
  font-weight: 600;
  list-style: none;
  overflow-wrap: anywhere;
}

li {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding-block: 0.3rem;
  border-bottom: 1px solid var(--raised);
}

li .hint {
  flex: none;
}

.own {
  color: var(--accent);
}
</style>
