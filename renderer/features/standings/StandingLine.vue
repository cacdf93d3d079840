<script setup lang="ts">
import type { StandingRow } from '@shared/league/figures'
import { isProvisional, ratingText } from '@shared/league/provisional'
import { pointsText } from '@renderer/ui/wording'
import { useStandingsChoices } from './choices'
import LinkButton from './LinkButton.vue'
import { stillNeeded } from './season-wording'

defineProps<{ row: StandingRow; shared: boolean; explained: boolean }>()
defineEmits<{ explain: [] }>()
const choices = useStandingsChoices()
</script>

<template>
  <tr :class="{ leader: row.place === 1 }">
    <td class="strong">
      <template v-if="row.place === null">–</template>
      <LinkButton
        v-else
        class="place"
        :title="`Why ${row.name} is here`"
        :aria-expanded="explained"
        @click="$emit('explain')"
        >{{ shared ? '=' : '' }}{{ row.place }}</LinkButton
      >
    </td>
    <td class="words moved">
      <span
        v-if="row.moved"
        role="img"
        :class="{ down: row.moved < 0 }"
        :aria-label="`${row.moved > 0 ? 'Up' : 'Down'} ${Math.abs(row.moved)}`"
        >{{ row.moved > 0 ? '▲' : '▼' }} {{ Math.abs(row.moved) }}</span
      >
    </td>
    <th class="words name" scope="row">
      <LinkButton @click="choices.showPlayer(row.playerId, 'record')">
        <bdi>{{ row.name }}</bdi>
      </LinkButton>
      <span v-if="row.place === null" class="hint">{{ stillNeeded(row, choices.scoring) }}</span>
    </th>
    <td>{{ row.played }}</td>
    <td>{{ row.evenings }}</td>
    <td>{{ row.wins }}</td>
    <td class="strong">
      <LinkButton
        :aria-label="`${pointsText(row.points)} points: how ${row.name} got them`"
        @click="choices.showPlayer(row.playerId, 'points')"
      >
        {{ pointsText(row.points) }}
      </LinkButton>
    </td>
    <td :class="{ provisional: isProvisional(row) }">{{ ratingText(row) }}</td>
  </tr>
</template>

<style scoped>
td {
  white-space: nowrap;
}

.strong {
  font-weight: 700;
}

.moved {
  font-size: 0.85rem;
}

.place {
  min-width: 2rem;
}

.down,
.provisional {
  color: var(--muted);
}

.name {
  font-weight: 600;
  overflow-wrap: anywhere;
}

.name > button {
  margin-right: 0.5rem;
}

.hint {
  display: inline-block;
  font-weight: 400;
}

.leader :is(.name, .strong) {
  color: var(--accent);
}
</style>
