import { Component } from './component';
import { ccclass, executionOrder } from './decorators';

@ccclass('cc.ViewGroup')
@executionOrder(110)
export class ViewGroup extends Component {}
