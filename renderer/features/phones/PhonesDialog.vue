<script setup lang="ts">
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import AdmissionModes from './AdmissionModes.vue'
import { useGuests } from './guests'
import JoiningBox from './JoiningBox.vue'
import JoiningHelp from './JoiningHelp.vue'
import PhoneList from './PhoneList.vue'
import WaitingList from './WaitingList.vue'

const room = useRoom()
const guests = useGuests()
pauseWhileShown()
</script>

<template>
  <ModalDialog
    :title="room.phones?.on ? 'Phones are on' : 'Phones are off'"
    :wide="room.phones?.on"
    @close="guests.shown = false"
  >
    <div v-if="room.phones?.on" class="columns">
      <div class="stack">
        <JoiningBox :phones="room.phones" />
        <JoiningHelp />
      </div>
      <div class="stack">
        <section class="stack">
          <h3>Who gets in</h3>
          <AdmissionModes :mode="room.phones.admission" />
          <WaitingList />
        </section>
        <PhoneList />
      </div>
    </div>
    <template v-else>
      <p>
        On their own phones, guests can hold a secret hand, buzz, vote and report a table’s result.
        They need no app and no internet, only the same Wi-Fi as this computer. Every game plays
        without them too.
      </p>
      <p class="hint">
        Turning them on lets in your paired tablets and TVs as well, until the evening is over. If
        the computer asks whether to allow connections, say yes.
      </p>
      <p v-if="room.phones?.trouble" class="warning" role="alert">{{ room.phones.trouble }}</p>
      <KeyButton hotkey="Ctrl Enter" primary large @press="send('phones.turn', { on: true })">
        Turn phones on
      </KeyButton>
    </template>
  </ModalDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 24rem), 1fr));
  align-items: start;
  gap: 1rem 2rem;
}

.columns > .stack {
  gap: 1rem;
}
</style>
