import { _decorator, Component } from 'cc';
import { GlideList } from 'db://glide-ui/index';
import { ChatRow } from './chat-row';
import { history, myMessage } from './messages';

const { ccclass, property } = _decorator;

@ccclass('ChatScreen')
export class ChatScreen extends Component {
  @property(GlideList) list: GlideList = null!;

  private readonly messages = history();

  /** The Click event of each quick reply, whose custom event data is the text. */
  send(_event: unknown, text: string): void {
    const index = this.messages.push(myMessage(text)) - 1;
    this.list.insert(index);
    this.list.scrollToIndex(index, { align: 'end', animated: true });
  }

  protected start(): void {
    this.list.setItems(this.messages, (row, message) => row.getComponent(ChatRow)!.show(message), {
      kind: (message) => (message.mine ? 'Mine' : 'Theirs'),
    });
  }
}
