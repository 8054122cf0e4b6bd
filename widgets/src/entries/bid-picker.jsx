import { BidPicker } from "../bid-picker/bid-picker.jsx";
import { mount } from "../core/mount.jsx";

export default mount(BidPicker, { name: "bid-picker", label: "Bid picker" });
