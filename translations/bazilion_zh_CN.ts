<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AgentRow</name>
    <message>
        <source>Archived</source>
        <translatorcomment>This catalogue is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>等你处理</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Mail held</source>
        <translation>邮件待审批</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读</translation>
    </message>
    <message>
        <source>Has mail</source>
        <translation>有邮件</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
</context>
<context>
    <name>AttentionWording</name>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 想运行一条命令</translation>
    </message>
    <message>
        <source>A chain of mail reached its limit</source>
        <translation>一条邮件链已达上限</translation>
    </message>
    <message>
        <source>%1 could not start</source>
        <translation>%1 无法开始</translation>
    </message>
    <message>
        <source>A turn of %1 failed</source>
        <translation>%1 的一个轮次失败了</translation>
    </message>
    <message>
        <source>%1 has a question</source>
        <translation>%1 有一个问题</translation>
    </message>
    <message>
        <source>%1 changed text that Agents trust</source>
        <translation>%1 修改了智能体信任的文本</translation>
    </message>
    <message>
        <source>A review of %1 proposes a lesson</source>
        <translation>%1 的复盘提出了一条经验</translation>
    </message>
    <message>
        <source>A hand-off got no reply</source>
        <translation>一项交办未得到回复</translation>
    </message>
    <message>
        <source>Dangerous command</source>
        <translation>危险命令</translation>
    </message>
    <message>
        <source>Chain of mail</source>
        <translation>邮件链</translation>
    </message>
    <message>
        <source>Parked input</source>
        <translation>搁置的输入</translation>
    </message>
    <message>
        <source>Background turn</source>
        <translation>后台轮次</translation>
    </message>
    <message>
        <source>Hand-off</source>
        <translation>交办</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Trusted text</source>
        <translation>受信任的文本</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>经验</translation>
    </message>
    <message>
        <source>%1 held for approval</source>
        <translation>%1待审批</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Reply</source>
        <comment>a noun</comment>
        <translation>回复</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a noun</comment>
        <translation>回答</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>已送达</translation>
    </message>
    <message>
        <source>Delivery failed</source>
        <translation>投递失败</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>继续上一轮次</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>附件：%1</translation>
    </message>
    <message>
        <source>Budget reached</source>
        <translation>已达预算</translation>
    </message>
    <message>
        <source>A daily budget is spent</source>
        <translation>一项每日预算已用完</translation>
    </message>
</context>
<context>
    <name>BlockView</name>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>Thought for %1</source>
        <translation>思考了 %1</translation>
    </message>
    <message>
        <source>Thought</source>
        <translation>已思考</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>正在思考</translation>
    </message>
    <message>
        <source>The model did not answer</source>
        <translation>模型没有回答</translation>
    </message>
    <message>
        <source>The reply was cut short</source>
        <translation>回复被截断</translation>
    </message>
    <message>
        <source>The turn failed</source>
        <translation>轮次失败</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>The turn was interrupted</source>
        <translation>轮次被中断</translation>
    </message>
    <message>
        <source>Compacting…</source>
        <translation>正在压缩…</translation>
    </message>
    <message>
        <source>Compacted</source>
        <translation>已压缩</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Preparing Undo…</source>
        <translation>正在为撤销做准备…</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>past tense</comment>
        <translation>已读取</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>a tool&apos;s name</comment>
        <translation>读取</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Wrote</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>已运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Searched for</source>
        <translation>已搜索</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Looked for</source>
        <translation>已查找</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>已列出</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列出</translation>
    </message>
    <message>
        <source>Mail to</source>
        <translation>发邮件给</translation>
    </message>
    <message>
        <source>Checked its inbox</source>
        <translation>已查看收件箱</translation>
    </message>
    <message>
        <source>Check its inbox</source>
        <translation>查看收件箱</translation>
    </message>
    <message>
        <source>Waited for a reply</source>
        <translation>已等待回复</translation>
    </message>
    <message>
        <source>Wait for a reply</source>
        <translation>等待回复</translation>
    </message>
    <message>
        <source>Checked an approval</source>
        <translation>已查询审批</translation>
    </message>
    <message>
        <source>Check an approval</source>
        <translation>查询审批</translation>
    </message>
    <message>
        <source>Read USER.md</source>
        <comment>past tense</comment>
        <translation>已读取 USER.md</translation>
    </message>
    <message>
        <source>Read USER.md</source>
        <translation>读取 USER.md</translation>
    </message>
    <message>
        <source>Updated USER.md</source>
        <translation>已更新 USER.md</translation>
    </message>
    <message>
        <source>Update USER.md</source>
        <translation>更新 USER.md</translation>
    </message>
    <message>
        <source>Remembered</source>
        <translation>已记住</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>记住</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>已回忆</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>回忆</translation>
    </message>
    <message>
        <source>Searched memory for</source>
        <translation>已在记忆中搜索</translation>
    </message>
    <message>
        <source>Search memory for</source>
        <translation>在记忆中搜索</translation>
    </message>
    <message>
        <source>Listed the Team&apos;s notes</source>
        <translation>已列出团队笔记</translation>
    </message>
    <message>
        <source>List the Team&apos;s notes</source>
        <translation>列出团队笔记</translation>
    </message>
    <message>
        <source>Read its own</source>
        <comment>past tense</comment>
        <translation>已读取私有文件</translation>
    </message>
    <message>
        <source>Read its own</source>
        <translation>读取私有文件</translation>
    </message>
    <message>
        <source>Wrote its own</source>
        <translation>已写入私有文件</translation>
    </message>
    <message>
        <source>Write its own</source>
        <translation>写入私有文件</translation>
    </message>
    <message>
        <source>Listed its own files</source>
        <translation>已列出私有文件</translation>
    </message>
    <message>
        <source>List its own files</source>
        <translation>列出私有文件</translation>
    </message>
    <message>
        <source>Handed over</source>
        <translation>已交付</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>交付</translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation>已获取</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>获取</translation>
    </message>
    <message>
        <source>Searched the web for</source>
        <translation>已在网上搜索</translation>
    </message>
    <message>
        <source>Search the web for</source>
        <translation>在网上搜索</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>已打开</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Read the page</source>
        <comment>past tense</comment>
        <translation>已读取页面</translation>
    </message>
    <message>
        <source>Read the page</source>
        <translation>读取页面</translation>
    </message>
    <message>
        <source>Clicked</source>
        <translation>已点击</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>已输入</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Filled in a form</source>
        <translation>已填写表单</translation>
    </message>
    <message>
        <source>Fill in a form</source>
        <translation>填写表单</translation>
    </message>
    <message>
        <source>Chose in</source>
        <translation>已选择</translation>
    </message>
    <message>
        <source>Choose in</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Pointed at</source>
        <translation>已悬停于</translation>
    </message>
    <message>
        <source>Point at</source>
        <translation>悬停于</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>已按下</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>按下</translation>
    </message>
    <message>
        <source>Went back</source>
        <translation>已后退</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>Took a screenshot</source>
        <translation>已截图</translation>
    </message>
    <message>
        <source>Take a screenshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Checked the console</source>
        <translation>已查看控制台</translation>
    </message>
    <message>
        <source>Check the console</source>
        <translation>查看控制台</translation>
    </message>
    <message>
        <source>Checked the requests</source>
        <translation>已查看请求</translation>
    </message>
    <message>
        <source>Check the requests</source>
        <translation>查看请求</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>已提问</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>等你处理</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 处匹配</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs on this computer in %1</source>
        <translation>在本机的 %1 中运行</translation>
    </message>
    <message>
        <source>Runs in the %1 sandbox</source>
        <translation>在 %1 沙箱中运行</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>复制回复</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Image, not loaded: %1</source>
        <translation>图片（未加载）：%1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Show earlier messages</source>
        <translation>显示更早的消息</translation>
    </message>
    <message>
        <source>Jump to the latest</source>
        <translation>跳到最新</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Trying again in %1</source>
        <translation>%1 后重试</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>正在重试…</translation>
    </message>
    <message>
        <source>Run this command?</source>
        <translation>运行这条命令？</translation>
    </message>
    <message>
        <source>Expires in %1</source>
        <translation>%1 后过期</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Run once</source>
        <translation>运行一次</translation>
    </message>
    <message>
        <source>Allow for this turn</source>
        <translation>本轮次内允许</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Or put a whole team to work</source>
        <translation>或者让整个团队来做</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>图片 %1</translation>
    </message>
    <message>
        <source>The image cannot be shown. %1</source>
        <translation>无法显示图片。%1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Other: answer in your own words</source>
        <translation>其他：自行填写回答</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb</comment>
        <translation>回答</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>BuiltIn</name>
    <message>
        <source>Software lead</source>
        <translation>软件负责人</translation>
    </message>
    <message>
        <source>Coder</source>
        <translation>程序员</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>审查员</translation>
    </message>
    <message>
        <source>Research lead</source>
        <translation>研究负责人</translation>
    </message>
    <message>
        <source>Researcher</source>
        <translation>研究员</translation>
    </message>
    <message>
        <source>Fact checker</source>
        <translation>事实核查员</translation>
    </message>
    <message>
        <source>Support triage</source>
        <translation>支持分诊员</translation>
    </message>
    <message>
        <source>Support investigator</source>
        <translation>支持调查员</translation>
    </message>
    <message>
        <source>Support responder</source>
        <translation>支持回复员</translation>
    </message>
    <message>
        <source>Software team</source>
        <translation>软件团队</translation>
    </message>
    <message>
        <source>Research team</source>
        <translation>研究团队</translation>
    </message>
    <message>
        <source>Support desk</source>
        <translation>支持服务台</translation>
    </message>
</context>
<context>
    <name>CardView</name>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>The question is held for approval</source>
        <translation>问题正在等待审批</translation>
    </message>
    <message>
        <source>Your answer is held for approval</source>
        <translation>你的回答正在等待审批</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已回答</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Expired with no answer</source>
        <translation>已过期，未回答</translation>
    </message>
    <message>
        <source>Stopped with no answer</source>
        <translation>已停止，未回答</translation>
    </message>
    <message>
        <source>Interrupted with no answer</source>
        <translation>已中断，未回答</translation>
    </message>
    <message>
        <source>Denied, so the Agent got no answer</source>
        <translation>已拒绝，智能体未收到回答</translation>
    </message>
</context>
<context>
    <name>ChangesView</name>
    <message>
        <source>View diff</source>
        <translation>查看差异</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Nothing that Undo covers changed</source>
        <translation>可撤销的范围内没有更改</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed</source>
        <translation>
            <numerusform>更改了 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>%1 worked in the folder at the same time, so any of this may be theirs.</source>
        <translation>%1 同时也在此文件夹中工作，这些更改可能出自对方。</translation>
    </message>
    <message>
        <source>Changed, but ignored or very large, so Undo leaves them out: %1</source>
        <translation>以下文件有更改，但被忽略或过大，撤销不包含它们：%1</translation>
    </message>
</context>
<context>
    <name>Downloading</name>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>There is a file at %1 already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
</context>
<context>
    <name>DraftFiles</name>
    <message>
        <source>%1 is a folder. Attach the files in it, or a zip of it.</source>
        <translation>%1 是文件夹。请添加其中的文件，或将其打包为 zip。</translation>
    </message>
    <message>
        <source>%1 is no file that can be read.</source>
        <translation>%1 不是可读取的文件。</translation>
    </message>
    <message>
        <source>%1 has %2, and the limit is 25 MiB. Put it in the Team&apos;s folder, and name it in the message.</source>
        <translation>%1 的大小为 %2，上限是 25 MiB。请把它放入团队文件夹，并在消息中写明文件名。</translation>
    </message>
    <message>
        <source>%1 does not fit: a message takes %2 files. Send it with the next one.</source>
        <translation>无法添加 %1：每条消息最多带 %2 个文件。请随下一条消息发送。</translation>
    </message>
    <message>
        <source>The image cannot be kept in %1: %2</source>
        <translation>无法将图片保存到 %1：%2</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>$%1</translation>
    </message>
    <message>
        <source>%1 must be a number of 0 or more, or empty.</source>
        <translation>%1必须是不小于 0 的数字，或留空。</translation>
    </message>
    <message>
        <source>%1 must be a whole number, such as 500000.</source>
        <translation>%1必须是整数，例如 500000。</translation>
    </message>
</context>
<context>
    <name>FileSaving</name>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Choose another place.</source>
        <translation>无法写入 %1：%2。请选择其他位置。</translation>
    </message>
</context>
<context>
    <name>HomeShelf</name>
    <message>
        <source>Home files</source>
        <translation>私有文件</translation>
    </message>
    <message>
        <source>Private to this Agent</source>
        <translation>仅属于此智能体</translation>
    </message>
    <message>
        <source>The files could not be read</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>No home files</source>
        <translation>没有私有文件</translation>
    </message>
    <message>
        <source>This Agent keeps its own notes here.</source>
        <translation>此智能体在这里保存自己的笔记。</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>写笔记</translation>
    </message>
</context>
<context>
    <name>ItemTitle</name>
    <message>
        <source>Approve a message to %1?</source>
        <translation>批准发给 %1 的消息？</translation>
    </message>
    <message>
        <source>Approve a reply from %1?</source>
        <translation>批准 %1 的回复？</translation>
    </message>
    <message>
        <source>Approve a trigger of %1?</source>
        <translation>批准 %1 的触发器？</translation>
    </message>
    <message>
        <source>Approve a file from %1?</source>
        <translation>批准来自 %1 的文件？</translation>
    </message>
    <message>
        <source>Approve a question from %1?</source>
        <translation>批准 %1 的问题？</translation>
    </message>
    <message>
        <source>Approve an answer to %1?</source>
        <translation>批准给 %1 的回答？</translation>
    </message>
    <message>
        <source>Approve mail from %1?</source>
        <translation>批准来自 %1 的邮件？</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Shared: into the Team&apos;s memory</source>
        <translation>共享：写入团队记忆</translation>
    </message>
    <message>
        <source>Private: into the prompt of %1</source>
        <translation>私有：写入 %1 的提示词</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>%1 的结果</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>依据：%1</translation>
    </message>
</context>
<context>
    <name>MailView</name>
    <message>
        <source>Mail from %1</source>
        <translation>来自 %1 的邮件</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>Open inbox</source>
        <translation>打开收件箱</translation>
    </message>
    <message>
        <source>delivered</source>
        <translation>已送达</translation>
    </message>
    <message>
        <source>denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>kept at the chain&apos;s limit</source>
        <translation>邮件链达到上限，已暂存</translation>
    </message>
    <message>
        <source>held for approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>was held</source>
        <translation>曾被暂扣</translation>
    </message>
    <message>
        <source>Mailed</source>
        <translation>已发邮件给</translation>
    </message>
    <message>
        <source>Mail to</source>
        <translation>发邮件给</translation>
    </message>
    <message>
        <source>Open approval</source>
        <translation>打开审批</translation>
    </message>
    <message>
        <source>The reply will need your approval</source>
        <translation>回复将需要你审批</translation>
    </message>
    <message>
        <source>The reply is held for approval</source>
        <translation>回复正在等待审批</translation>
    </message>
    <message>
        <source>The reply is withheld</source>
        <translation>回复已被屏蔽</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检视</translation>
    </message>
</context>
<context>
    <name>MemoryShelf</name>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Search the notes</source>
        <translation>搜索笔记</translation>
    </message>
    <message>
        <source>The memory could not be read</source>
        <translation>无法读取记忆</translation>
    </message>
    <message>
        <source>Older notes, found by search</source>
        <translation>更早的笔记（可通过搜索找到）</translation>
    </message>
    <message>
        <source>No notes yet</source>
        <translation>还没有笔记</translation>
    </message>
    <message>
        <source>Agents keep decisions and findings here for later turns.</source>
        <translation>智能体在这里记下决定和发现，供以后的轮次使用。</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>写笔记</translation>
    </message>
    <message>
        <source>No note matches</source>
        <translation>没有匹配的笔记</translation>
    </message>
    <message>
        <source>Try fewer words, or other ones.</source>
        <translation>试试减少或更换关键词。</translation>
    </message>
</context>
<context>
    <name>PaletteCatalogue</name>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>approvals decisions</source>
        <translation>审批 决定 approvals decisions</translation>
    </message>
    <message>
        <source>chat</source>
        <translation>聊天 chat</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>New Agent</source>
        <translation>新建智能体</translation>
    </message>
    <message>
        <source>spawn</source>
        <translation>生成 spawn</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>新建团队</translation>
    </message>
    <message>
        <source>Team Templates</source>
        <translation>团队模板</translation>
    </message>
    <message>
        <source>Agent templates</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>profiles</source>
        <translation>配置 profiles</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>技能库</translation>
    </message>
    <message>
        <source>import</source>
        <translation>导入 import</translation>
    </message>
    <message>
        <source>Pause all Teams</source>
        <translation>暂停所有团队</translation>
    </message>
    <message>
        <source>Resume all Teams</source>
        <translation>恢复所有团队</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>笔记 notes</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成果</translation>
    </message>
    <message>
        <source>delivered files downloads</source>
        <translation>交付 文件 下载 delivered files downloads</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>cost tokens budget</source>
        <translation>费用 预算 cost tokens budget</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Save as a Team Template</source>
        <translation>另存为团队模板</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>新对话</translation>
    </message>
    <message>
        <source>Compact the conversation</source>
        <translation>压缩对话</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>search rename export import</source>
        <translation>搜索 重命名 导出 导入 search rename export import</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>mail</source>
        <translation>邮件 mail</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>schedule cron</source>
        <translation>定时 计划 schedule cron</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>新建触发器</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>lessons review</source>
        <translation>经验 复盘 lessons review</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>undo diff checkpoints</source>
        <translation>撤销 差异 检查点 undo diff checkpoints</translation>
    </message>
    <message>
        <source>Home files</source>
        <translation>私有文件</translation>
    </message>
    <message>
        <source>notes identity</source>
        <translation>笔记 身份 notes identity</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检视</translation>
    </message>
    <message>
        <source>transcript</source>
        <translation>对话记录 transcript</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>New Team Template</source>
        <translation>新建团队模板</translation>
    </message>
    <message>
        <source>New Agent template</source>
        <translation>新建智能体模板</translation>
    </message>
    <message>
        <source>Team Template</source>
        <translation>团队模板</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Agent template</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>notifications login</source>
        <translation>通知 登录 notifications login</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>models</source>
        <translation>模型 models</translation>
    </message>
    <message>
        <source>Local models</source>
        <translation>本地模型</translation>
    </message>
    <message>
        <source>download gguf</source>
        <translation>下载 download gguf</translation>
    </message>
    <message>
        <source>Telegram</source>
        <translation>Telegram</translation>
    </message>
    <message>
        <source>Browser Automation</source>
        <translation>浏览器自动化</translation>
    </message>
    <message>
        <source>web search chromium</source>
        <translation>网页 搜索 web search chromium</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>tools</source>
        <translation>工具 tools</translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation>远程访问</translation>
    </message>
    <message>
        <source>phone http token</source>
        <translation>手机 令牌 phone http token</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>restore checkpoints</source>
        <translation>还原 恢复 检查点 restore checkpoints</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>添加提供商</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Add an MCP server</source>
        <translation>添加 MCP 服务器</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Unarchive</source>
        <translation>取消归档</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>The service keeps running</source>
        <translation>服务将继续运行</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Move to another Team…</source>
        <translation>移到其他团队…</translation>
    </message>
    <message>
        <source>Discard what waits…</source>
        <translation>丢弃等待中的内容…</translation>
    </message>
    <message>
        <source>Delete Team…</source>
        <translation>删除团队…</translation>
    </message>
</context>
<context>
    <name>PhoneWords</name>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>On your computer, open Settings, then Remote access, and scan the code. Or paste a token.</source>
        <translation>在电脑上打开“设置”中的“远程访问”，然后扫码。也可以粘贴令牌。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Not connected. Trying again…</source>
        <translation>未连接。正在重试…</translation>
    </message>
    <message>
        <source>The computer did not answer. Check that it is on and online, and try again.</source>
        <translation>电脑没有响应。请确认它已开机并联网，然后重试。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成果</translation>
    </message>
    <message>
        <source>No Agents yet. Set up a Team on your computer.</source>
        <translation>还没有智能体。请在电脑上创建团队。</translation>
    </message>
    <message>
        <source>This Agent has been archived or deleted.</source>
        <translation>此智能体已被归档或删除。</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>等你处理</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>New reply</source>
        <translation>新回复</translation>
    </message>
    <message>
        <source>Local turn</source>
        <translation>本地轮次</translation>
    </message>
    <message>
        <source>Protected turn</source>
        <translation>受保护轮次</translation>
    </message>
    <message>
        <source>Start a conversation with %1</source>
        <translation>开始与 %1 对话</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>给 %1 发消息</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>添加附件</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Could not start</source>
        <translation>无法开始</translation>
    </message>
    <message>
        <source>Held for approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Nothing needs you.</source>
        <translation>没有需要你处理的事项。</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>继续上一轮次</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延长</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Open chat</source>
        <translation>打开聊天</translation>
    </message>
    <message>
        <source>Files that Agents hand over appear here.</source>
        <translation>智能体交付的文件会显示在这里。</translation>
    </message>
    <message>
        <source>No preview for this kind of file. Download it to open it.</source>
        <translation>此类文件无法预览。请下载后打开。</translation>
    </message>
    <message>
        <source>Only its start is shown. A download has all of it.</source>
        <translation>仅显示开头部分。下载可获得完整内容。</translation>
    </message>
    <message>
        <source>A message takes up to 16 files of 25 MiB. Send fewer, or smaller ones.</source>
        <translation>一条消息最多可带 16 个文件，每个不超过 25 MiB。请减少文件，或改用较小的文件。</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>QR code</source>
        <translation>二维码</translation>
    </message>
</context>
<context>
    <name>ResultLook</name>
    <message>
        <source>No preview for this kind of file</source>
        <translation>此类文件无法预览</translation>
    </message>
    <message>
        <source>Download it to open it in another program.</source>
        <translation>请下载后用其他程序打开。</translation>
    </message>
    <message>
        <source>Only its start is shown. A download has all of it.</source>
        <translation>仅显示开头部分。下载可获得完整内容。</translation>
    </message>
    <message>
        <source>Shown without its scripts, links and outside content.</source>
        <translation>显示时已去除脚本、链接和外部内容。</translation>
    </message>
</context>
<context>
    <name>ScheduleWords</name>
    <message>
        <source>Once, on %1</source>
        <translation>仅一次，%1</translation>
    </message>
    <message>
        <source>every day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>限%1</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>Every %1 days</source>
        <translation>每 %1 天</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>Every %1 hours</source>
        <translation>每 %1 小时</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>每分钟</translation>
    </message>
    <message>
        <source>Every %1 minutes</source>
        <translation>每 %1 分钟</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>Every %1 seconds</source>
        <translation>每 %1 秒</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Every hour at minute %1</source>
        <translation>每小时的第 %1 分钟</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%2 至 %3，%1</translation>
    </message>
    <message>
        <source>%1, in the hours %2</source>
        <translation>%2 点，%1</translation>
    </message>
    <message>
        <source>on weekdays</source>
        <translation>每周一至周五</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>每%1</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>每月 %1 日</translation>
    </message>
    <message>
        <source>%1, and also %2</source>
        <translation>%1，以及%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1至%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 ddd HH:mm</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm:ss</source>
        <translation>yyyy年M月d日 ddd HH:mm:ss</translation>
    </message>
</context>
<context>
    <name>SealedView</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>Service</name>
    <message>
        <source>%1 (%2, %3 bytes)</source>
        <translation>%1（%2，%3 字节）</translation>
    </message>
    <message>
        <source>%1 already exists, at revision %2. Edit it, or choose another id.</source>
        <translation>%1已存在，当前为修订版 %2。请编辑它，或换一个 ID。</translation>
    </message>
    <message>
        <source>%1 already has %2 mails waiting, which is the limit. Wait until it has read them.</source>
        <translation>%1 已有 %2 封邮件待读，达到上限。请等它读完。</translation>
    </message>
    <message>
        <source>%1 already has %2 messages waiting, which is the limit. Wait, or remove some from its queue.</source>
        <translation>%1 已有 %2 条消息在等待，达到上限。请稍候，或从其队列中移除一些。</translation>
    </message>
    <message>
        <source>%1 already has %2 triggers, which is the limit. Remove one.</source>
        <translation>%1 已有 %2 个触发器，达到上限。请移除一个。</translation>
    </message>
    <message>
        <source>%1 answered %2</source>
        <translation>%1 返回了 %2</translation>
    </message>
    <message>
        <source>%1 answered %2 for %3. Check the name. A gated or private model needs HF_TOKEN in the service&apos;s environment.</source>
        <translation>%1 对 %3 返回了 %2。请检查名称。受限或私有模型需要在服务的环境中设置 HF_TOKEN。</translation>
    </message>
    <message>
        <source>%1 answered %2. Try again later.</source>
        <translation>%1 返回了 %2。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 answered, but %2. Check that this address speaks the %3 API.</source>
        <translation>%1 有响应，但%2。请确认此地址支持 %3 API。</translation>
    </message>
    <message>
        <source>%1 arrived with a wrong checksum, and was deleted. Pull it again.</source>
        <translation>下载的 %1 校验和有误，已删除。请重新下载。</translation>
    </message>
    <message>
        <source>%1 can be written, with %2 MiB free.</source>
        <translation>%1 可写入，剩余 %2 MiB。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Use %3.</source>
        <translation>%1 不能是“%2”。请使用%3。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;. Use up to %3 letters, digits and dashes, such as &quot;%4&quot;.</source>
        <translation>%1不能是“%2”。请使用字母、数字和连字符，最多 %3 个，如“%4”。</translation>
    </message>
    <message>
        <source>%1 cannot be a toolchain: %2. In the Team&apos;s toolchains, name the folder of one tool, such as ~/.nvm</source>
        <translation>%1 不能用作工具链：%2。请在团队的工具链中指定单个工具的文件夹，如 ~/.nvm</translation>
    </message>
    <message>
        <source>%1 cannot be run. Build or install it beside this program.</source>
        <translation>无法运行 %1。请将它构建或安装到本程序所在的文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot be used now: %2. It is tried again.</source>
        <translation>%1 暂时不可用：%2。将自动重试。</translation>
    </message>
    <message>
        <source>%1 cannot finish this: it waited for %2, and no answer will come. %3</source>
        <translation>%1 无法完成此事：它在等待 %2，但不会有回复了。%3</translation>
    </message>
    <message>
        <source>%1 cannot go on the PATH. Name a folder inside %2, with no colon in it.</source>
        <translation>%1 不能加入 PATH。请指定 %2 中的文件夹，且路径不含冒号。</translation>
    </message>
    <message>
        <source>%1 did not answer: %2. Try later.</source>
        <translation>%1 没有响应：%2。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 did not finish the restore: %2. Run it again.</source>
        <translation>%1 未完成还原：%2。请重新运行。</translation>
    </message>
    <message>
        <source>%1 does not accept the token: %2. Get the bot&apos;s current one from @BotFather.</source>
        <translation>%1 不接受此令牌：%2。请向 @BotFather 获取机器人当前的令牌。</translation>
    </message>
    <message>
        <source>%1 does not answer on port %2: %3. Check the address.</source>
        <translation>%1 的端口 %2 没有响应：%3。请检查地址。</translation>
    </message>
    <message>
        <source>%1 exists already, so nothing was saved. Edit it, or use another name.</source>
        <translation>%1 已存在，因此未保存。请编辑它，或换一个名称。</translation>
    </message>
    <message>
        <source>%1 exists, and a backup never replaces a file. Give another name.</source>
        <translation>%1 已存在，而备份不会覆盖文件。请换一个名称。</translation>
    </message>
    <message>
        <source>%1 gave no answer.</source>
        <translation>%1 没有回答。</translation>
    </message>
    <message>
        <source>%1 gave no client id. %2</source>
        <translation>%1 未提供客户端 ID。%2</translation>
    </message>
    <message>
        <source>%1 gave no usable token. Sign in again.</source>
        <translation>%1 未提供可用的令牌。请重新登录。</translation>
    </message>
    <message>
        <source>%1 has %2 KiB, and a note&apos;s limit is 1 MiB. Split it up.</source>
        <translation>%1 有 %2 KiB，而笔记的上限是 1 MiB。请拆分。</translation>
    </message>
    <message>
        <source>%1 has %2 lessons in its prompt, which is the limit. Revoke one, or make this one shared.</source>
        <translation>%1 的提示词中已有 %2 条经验，达到上限。请撤回一条，或将这条设为共享。</translation>
    </message>
    <message>
        <source>%1 has %2, starting with U+%3 on line %4. A model reads what you cannot see there, so check the file.</source>
        <translation>%1 含有 %2，首个是第 %4 行的 U+%3。模型会读到你看不见的内容，请检查此文件。</translation>
    </message>
    <message>
        <source>%1 has 64 MiB or more. Move it yourself.</source>
        <translation>%1 达到或超过 64 MiB。请自行移动。</translation>
    </message>
    <message>
        <source>%1 has a slot of the Agent template &quot;%2&quot;. Remove that slot first.</source>
        <translation>%1有一个席位使用智能体模板“%2”。请先移除该席位。</translation>
    </message>
    <message>
        <source>%1 has been changed since you read it, so nothing was saved. Read it again, and add your change.</source>
        <translation>%1 在你读取后已被更改，因此未保存。请重新读取，再加入你的更改。</translation>
    </message>
    <message>
        <source>%1 has been deleted since you read it, so nothing was saved. Save it as a new note.</source>
        <translation>%1 在你读取后已被删除，因此未保存。请另存为新笔记。</translation>
    </message>
    <message>
        <source>%1 has listed no tool &quot;%2&quot;. See its tools with: bazilion mcp test %1</source>
        <translation>%1 未列出工具“%2”。查看其工具：bazilion mcp test %1</translation>
    </message>
    <message>
        <source>%1 has no failed or interrupted turn to continue. Send it a message.</source>
        <translation>%1 没有失败或中断的轮次可继续。请给它发消息。</translation>
    </message>
    <message>
        <source>%1 has no note %2. List its files for the name.</source>
        <translation>%1 没有笔记 %2。请列出其文件以查找名称。</translation>
    </message>
    <message>
        <source>%1 has no price, so the budget in money cannot count it. Add a budget in tokens, or set a price in Settings or with: bazilion model edit %1 --input-price X --output-price Y</source>
        <translation>%1 未设价格，金额预算无法将其计入。请添加 Token 预算，或在“设置”中设置价格，也可运行：bazilion model edit %1 --input-price X --output-price Y</translation>
    </message>
    <message>
        <source>%1 has no revision %2. It has 1 to %3.</source>
        <translation>%1没有修订版 %2，只有 1 至 %3。</translation>
    </message>
    <message>
        <source>%1 has over %2 entries. Choose one that holds only the skills.</source>
        <translation>%1 中的条目超过 %2 个。请选择只包含技能的那一个。</translation>
    </message>
    <message>
        <source>%1 has passed. Give a later time.</source>
        <translation>%1 已过。请指定更晚的时间。</translation>
    </message>
    <message>
        <source>%1 hidden characters</source>
        <translation>%1 个隐藏字符</translation>
    </message>
    <message>
        <source>%1 holds no GGUF file. Name a repository that does; their names usually end in -GGUF.</source>
        <translation>%1 中没有 GGUF 文件。请指定含有此类文件的仓库，其名称通常以 -GGUF 结尾。</translation>
    </message>
    <message>
        <source>%1 holds no SKILL.md. Choose a skill&apos;s folder, or a zip of it.</source>
        <translation>%1 中没有 SKILL.md。请选择技能的文件夹或其 zip 文件。</translation>
    </message>
    <message>
        <source>%1 holds over %2 entries. Move some elsewhere.</source>
        <translation>%1 中的条目超过 %2 个。请将一部分移到别处。</translation>
    </message>
    <message>
        <source>%1 holds over %2 that no .gitignore leaves out.</source>
        <translation>%1 中未被 .gitignore 排除的内容超过 %2。</translation>
    </message>
    <message>
        <source>%1 is %2 address, which the address guard refuses. The person can set BROWSER_ALLOW_PRIVATE_NETWORK=on, which counts in local turns alone.</source>
        <translation>%1 是%2地址，已被地址防护拒绝。用户可以设置 BROWSER_ALLOW_PRIVATE_NETWORK=on，它仅对本地轮次生效。</translation>
    </message>
    <message>
        <source>%1 is %2, so nothing was imported. Put a real file in its place.</source>
        <translation>%1 %2，因此未导入任何内容。请换成真实的文件。</translation>
    </message>
    <message>
        <source>%1 is %2. Choose a project&apos;s folder.</source>
        <translation>%1 是%2。请选择项目文件夹。</translation>
    </message>
    <message>
        <source>%1 is %2. Remove it, or use another name.</source>
        <translation>%1 %2。请将其移除，或换一个名称。</translation>
    </message>
    <message>
        <source>%1 is a symbolic link or a special file, so the sandbox cannot protect it. Replace it by a real folder, or remove it.</source>
        <translation>%1 是符号链接或特殊文件，沙箱无法保护它。请换成真实的文件夹，或将其移除。</translation>
    </message>
    <message>
        <source>%1 is a symbolic link, and was left out.</source>
        <translation>%1 是符号链接，已跳过。</translation>
    </message>
    <message>
        <source>%1 is archived, and gets no turn. Unarchive it first.</source>
        <translation>%1 已归档，不会运行轮次。请先取消归档。</translation>
    </message>
    <message>
        <source>%1 is archived.</source>
        <translation>%1 已归档。</translation>
    </message>
    <message>
        <source>%1 is at revision %2, not %3, so nothing was changed. Review it, and try again against revision %4.</source>
        <translation>%1当前为修订版 %2，而不是 %3，因此未做更改。请检查后基于修订版 %4 重试。</translation>
    </message>
    <message>
        <source>%1 is built in and stays. To undo its edits, restore revision 1.</source>
        <translation>%1是内置的，不能删除。要撤销对它的修改，请还原修订版 1。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2. Restore it from a copy, or use another BAZILION_HOME.</source>
        <translation>%1 已损坏：%2。请从副本还原，或使用其他 BAZILION_HOME。</translation>
    </message>
    <message>
        <source>%1 is encrypted. Give its passphrase.</source>
        <translation>%1 已加密。请输入其密码。</translation>
    </message>
    <message>
        <source>%1 is in the Team &quot;%2&quot; already. Choose another.</source>
        <translation>%1 已在团队“%2”中。请另选一个。</translation>
    </message>
    <message>
        <source>%1 is in the middle of a turn. Wait for its end or cancel it, then move the Agent.</source>
        <translation>%1 的轮次正在进行。请等它结束或将其取消，再移动此智能体。</translation>
    </message>
    <message>
        <source>%1 is in version %2 of Pi&apos;s format, and Bazilion reads 2 and 3. %3</source>
        <translation>%1 使用 Pi 格式的版本 %2，而 Bazilion 只能读取版本 2 和 3。%3</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <translation>%1 已安装。</translation>
    </message>
    <message>
        <source>%1 is locked by another program. End that one, then retry.</source>
        <translation>%1 被另一个程序锁定。请结束该程序后重试。</translation>
    </message>
    <message>
        <source>%1 is not a GGUF file. Choose the model&apos;s .gguf file, or give its name on Hugging Face.</source>
        <translation>%1 不是 GGUF 文件。请选择模型的 .gguf 文件，或输入它在 Hugging Face 上的名称。</translation>
    </message>
    <message>
        <source>%1 is not a PNG, JPEG, GIF, WebP or BMP image. Convert it, or attach it as a file.</source>
        <translation>%1 不是 PNG、JPEG、GIF、WebP 或 BMP 图片。请转换格式，或作为文件附加。</translation>
    </message>
    <message>
        <source>%1 is not a regular file within %2.</source>
        <translation>%1 不是 %2 中的普通文件。</translation>
    </message>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>%1 is not a transcript of Pi&apos;s: its first line is no session header. Pi keeps them under ~/.pi/agent/sessions.</source>
        <translation>%1 不是 Pi 的对话记录：首行不是会话头。Pi 的对话记录保存在 ~/.pi/agent/sessions 下。</translation>
    </message>
    <message>
        <source>%1 is not a whole Bazilion backup: %2. Nothing was changed. Use another copy.</source>
        <translation>%1 不是完整的 Bazilion 备份：%2。未做任何更改。请使用其他副本。</translation>
    </message>
    <message>
        <source>%1 is not a zip, or is damaged. Choose a skill&apos;s folder or a zip of it.</source>
        <translation>%1 不是 zip 文件，或已损坏。请选择技能的文件夹或其 zip 文件。</translation>
    </message>
    <message>
        <source>%1 is not among an Agent&apos;s own files: the person edits it with the Agent&apos;s persona. Use IDENTITY.md, or a note of another name.</source>
        <translation>%1 不属于智能体的私有文件：它由用户在智能体的人设中编辑。请使用 IDENTITY.md，或其他名称的笔记。</translation>
    </message>
    <message>
        <source>%1 is not downloaded yet. Follow or resume that with: bazilion model pull %2</source>
        <translation>%1 尚未下载完成。查看进度或继续下载：bazilion model pull %2</translation>
    </message>
    <message>
        <source>%1 is not on the service&apos;s PATH, so %2 will fail.</source>
        <translation>%1 不在服务的 PATH 中，以下功能将无法使用：%2。</translation>
    </message>
    <message>
        <source>%1 is not on the service&apos;s PATH. Install it.</source>
        <translation>%1 不在服务的 PATH 中。请安装它。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON. Mend it, or set DOCKER_HOST.</source>
        <translation>%1 不是有效的 JSON。请修正，或设置 DOCKER_HOST。</translation>
    </message>
    <message>
        <source>%1 is over %2 KiB. Shorten it: it goes into every request.</source>
        <translation>%1 超过 %2 KiB。请精简：每次请求都会包含它。</translation>
    </message>
    <message>
        <source>%1 is over %2 MiB, so nothing was imported. Leave it out or split it.</source>
        <translation>%1 超过 %2 MiB，因此未导入任何内容。请去掉或拆分它。</translation>
    </message>
    <message>
        <source>%1 is over %2 folders deep. Move it higher up.</source>
        <translation>%1 的文件夹层级超过 %2 层。请移到更上层。</translation>
    </message>
    <message>
        <source>%1 is over 16 MiB.</source>
        <translation>%1 超过 16 MiB。</translation>
    </message>
    <message>
        <source>%1 is over 4 MiB. Add %2 to it by hand.</source>
        <translation>%1 超过 4 MiB。请手动向其中添加 %2。</translation>
    </message>
    <message>
        <source>%1 is over the limit of %2 KiB.</source>
        <translation>%1 超过 %2 KiB 的上限。</translation>
    </message>
    <message>
        <source>%1 is over the limit of 25 MiB, so nothing was sent. Put it in the project, and name it.</source>
        <translation>%1 超过 25 MiB 的上限，因此未发送。请将它放入项目，并在消息中写明文件名。</translation>
    </message>
    <message>
        <source>%1 is paused, and gets no turn. Resume it first.</source>
        <translation>%1 已暂停，不会运行轮次。请先恢复。</translation>
    </message>
    <message>
        <source>%1 is reached through a symbolic link, which could lead anywhere. Remove the link, or put the real thing in its place.</source>
        <translation>%1 的路径经过符号链接，可能指向任何位置。请移除该链接，或换成真实的文件或文件夹。</translation>
    </message>
    <message>
        <source>%1 is the home of the Node.js Bazilion (it has bazilion.db), and was left untouched. Set BAZILION_HOME to another folder.</source>
        <translation>%1 是 Node.js 版 Bazilion 的数据目录（含有 bazilion.db），未做改动。请将 BAZILION_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>%1 is there already, and was left as it is. Choose another name, or ask to overwrite it.</source>
        <translation>%1 已存在，未做改动。请换一个名称，或选择覆盖。</translation>
    </message>
    <message>
        <source>%1 is there twice, so nothing was imported. Remove one of them.</source>
        <translation>%1 出现了两次，因此未导入任何内容。请移除其中一个。</translation>
    </message>
    <message>
        <source>%1 leads out of the workspace %2.</source>
        <translation>%1 指向工作区 %2 之外。</translation>
    </message>
    <message>
        <source>%1 lessons wait for a decision, which is the limit. Propose no more.</source>
        <translation>已有 %1 条经验待决定，达到上限。请勿再提出。</translation>
    </message>
    <message>
        <source>%1 lists no model. Load one there, or name the one to test.</source>
        <translation>%1 未列出任何模型。请在那里加载一个，或指定要测试的模型。</translation>
    </message>
    <message>
        <source>%1 must be one line of 1 to %2 characters.</source>
        <translation>%1必须为单行，含 1 至 %2 个字符。</translation>
    </message>
    <message>
        <source>%1 must be one word of plain characters. Copy the key again, alone.</source>
        <translation>%1 只能含普通字符，且不能有空格。请重新复制，只复制密钥本身。</translation>
    </message>
    <message>
        <source>%1 now leads somewhere else. If that is right, link it again with: bazilion team edit %2 --link DIR</source>
        <translation>%1 现在指向了别处。如果无误，请重新链接：bazilion team edit %2 --link DIR</translation>
    </message>
    <message>
        <source>%1 of %2 tokens</source>
        <translation>%1 / %2 Token</translation>
    </message>
    <message>
        <source>%1 redirects to %2. Give the provider that address if you trust it.</source>
        <translation>%1 重定向到 %2。如果你信任该地址，请将它设为提供商的地址。</translation>
    </message>
    <message>
        <source>%1 redirects without end. Try again later.</source>
        <translation>%1 不断重定向。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 refused (%2). %3</source>
        <translation>%1 拒绝了请求（%2）。%3</translation>
    </message>
    <message>
        <source>%1 requests and streams are open, which is the limit. Close some.</source>
        <translation>已打开 %1 个请求和流，达到上限。请关闭一些。</translation>
    </message>
    <message>
        <source>%1 runs the models on this computer.</source>
        <translation>本机模型由 %1 运行。</translation>
    </message>
    <message>
        <source>%1 tokens have that label. Give the id of one, from: bazilion token list</source>
        <translation>有 %1 个令牌使用该标签。请指定其中一个的 ID，查看方式：bazilion token list</translation>
    </message>
    <message>
        <source>%1 was archived.</source>
        <translation>%1 已被归档。</translation>
    </message>
    <message>
        <source>%1 was being rewritten.</source>
        <translation>%1 当时正在被改写。</translation>
    </message>
    <message>
        <source>%1 was deleted meanwhile.</source>
        <translation>%1 已在此期间被删除。</translation>
    </message>
    <message>
        <source>%1 was deleted.</source>
        <translation>%1 已被删除。</translation>
    </message>
    <message>
        <source>%1 was made from the Agent template &quot;%2&quot;, which is gone. Create one with that id again.</source>
        <translation>%1 由智能体模板“%2”创建，而该模板已不存在。请用该 ID 重新创建一个。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Bazilion (format %2; this one reads up to %3), and was left untouched. Upgrade Bazilion, or set BAZILION_HOME to another folder.</source>
        <translation>%1 由更新版本的 Bazilion 写入（格式 %2；此版本最高支持 %3），未做改动。请升级 Bazilion，或将 BAZILION_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Bazilion. Upgrade this one to restore it.</source>
        <translation>%1 由更新版本的 Bazilion 写入。请升级后再还原。</translation>
    </message>
    <message>
        <source>%1, which signs people in for this server, did not describe itself. Try later.</source>
        <translation>负责此服务器登录的 %1 未提供自身信息。请稍后重试。</translation>
    </message>
    <message>
        <source>%1. %2 in Settings, or with: bazilion provider add %3 --key-stdin</source>
        <translation>%1。%2。可前往“设置”，或运行：bazilion provider add %3 --key-stdin</translation>
    </message>
    <message>
        <source>%1/%2 uses %3, whose provider is missing or off.</source>
        <translation>%1/%2 使用 %3，但其提供商不存在或已停用。</translation>
    </message>
    <message>
        <source>1 Agent</source>
        <translation>1 个智能体</translation>
    </message>
    <message>
        <source>1 hidden character</source>
        <translation>1 个隐藏字符</translation>
    </message>
    <message>
        <source>A Team Template&apos;s id</source>
        <translation>团队模板 ID</translation>
    </message>
    <message>
        <source>A Team Template&apos;s name</source>
        <translation>团队模板名称</translation>
    </message>
    <message>
        <source>A Team&apos;s name</source>
        <translation>团队名称</translation>
    </message>
    <message>
        <source>A Team&apos;s slug</source>
        <translation>团队标识</translation>
    </message>
    <message>
        <source>A backup&apos;s key takes 128 MiB of memory to work out. Free some.</source>
        <translation>计算备份的密钥需要 128 MiB 内存。请释放一些内存。</translation>
    </message>
    <message>
        <source>A budget is a number of tokens, of US dollars, or both, and none below 0. Give --tokens or --usd.</source>
        <translation>预算可以是 Token 数、美元金额或两者，且都不能小于 0。请指定 --tokens 或 --usd。</translation>
    </message>
    <message>
        <source>A budget is an Agent&apos;s or a Team&apos;s. Give one of --agent and --team.</source>
        <translation>预算属于智能体或团队。请指定 --agent 和 --team 中的一个。</translation>
    </message>
    <message>
        <source>A command is tried in a Team&apos;s workspace. Name one with --team.</source>
        <translation>命令需在团队的工作区中试运行。请用 --team 指定团队。</translation>
    </message>
    <message>
        <source>A command ran in %1, and wrote a file that you own.</source>
        <translation>命令已在 %1 中运行，并写入了一个归你所有的文件。</translation>
    </message>
    <message>
        <source>A command&apos;s transport is stdio, which has no headers. Give it variables instead.</source>
        <translation>命令的传输方式是 stdio，没有请求头。请改用环境变量。</translation>
    </message>
    <message>
        <source>A context window is a number of tokens above 0 and up to a billion, such as 32768.</source>
        <translation>上下文窗口是 Token 数，须大于 0 且不超过 10 亿，如 32768。</translation>
    </message>
    <message>
        <source>A file is in the place of a folder in %1. Rename that file.</source>
        <translation>%1 中有一个文件占了文件夹的位置。请重命名该文件。</translation>
    </message>
    <message>
        <source>A file of that checkpoint is missing from its store, or damaged.</source>
        <translation>该检查点的一个文件在存储中缺失或已损坏。</translation>
    </message>
    <message>
        <source>A key is one word of printable ASCII, of at most 16 KiB. Paste the key alone.</source>
        <translation>密钥只能含可打印的 ASCII 字符，不能有空格，最多 16 KiB。请只粘贴密钥本身。</translation>
    </message>
    <message>
        <source>A lesson has from 1 to %1 characters, and this one has %2.</source>
        <translation>一条经验须有 1 至 %1 个字符，而这条有 %2 个。</translation>
    </message>
    <message>
        <source>A message from Telegram is always protected.</source>
        <translation>来自 Telegram 的消息始终受保护。</translation>
    </message>
    <message>
        <source>A message was given up.</source>
        <translation>已放弃发送一条消息。</translation>
    </message>
    <message>
        <source>A model&apos;s name must be one line of 1 to %1 bytes.</source>
        <translation>模型名称必须为单行，长 1 至 %1 字节。</translation>
    </message>
    <message>
        <source>A node&apos;s position must be within %1 of the origin.</source>
        <translation>节点位置与原点的距离不能超过 %1。</translation>
    </message>
    <message>
        <source>A note cannot be named &quot;%1&quot;: %2. Use a name such as decisions.md or people/ada.md.</source>
        <translation>笔记不能命名为“%1”：%2。请使用 decisions.md 或 people/ada.md 这样的名称。</translation>
    </message>
    <message>
        <source>A price is US dollars for a million tokens, from 0 to a million, such as 2.5.</source>
        <translation>价格单位为美元/百万 Token，范围为 0 至 100 万，如 2.5。</translation>
    </message>
    <message>
        <source>A provider&apos;s name</source>
        <translation>提供商名称</translation>
    </message>
    <message>
        <source>A route needs two different ends, one of them an Agent.</source>
        <translation>路径的两端必须不同，且有一端是智能体。</translation>
    </message>
    <message>
        <source>A schedule needs exactly one of an interval, a cron expression and a time.</source>
        <translation>计划必须且只能指定间隔、Cron 表达式和时间中的一项。</translation>
    </message>
    <message>
        <source>A server&apos;s name is one line of at most %1 bytes.</source>
        <translation>服务器名称必须为单行，最多 %1 字节。</translation>
    </message>
    <message>
        <source>A service already runs for %1. Use that one, or stop it first with: bazilion service stop</source>
        <translation>%1 已有服务在运行。请使用该服务，或先停止它：bazilion service stop</translation>
    </message>
    <message>
        <source>A single tool is switched for one Agent. Name the Agent too.</source>
        <translation>单个工具的开关只针对某个智能体。请同时指定智能体。</translation>
    </message>
    <message>
        <source>A skill&apos;s folder</source>
        <translation>技能文件夹</translation>
    </message>
    <message>
        <source>A skill&apos;s name</source>
        <translation>技能名称</translation>
    </message>
    <message>
        <source>A slot&apos;s id</source>
        <translation>席位 ID</translation>
    </message>
    <message>
        <source>A snapshot is missing from its store.</source>
        <translation>存储中缺少一个快照。</translation>
    </message>
    <message>
        <source>A stored snapshot is damaged.</source>
        <translation>存储的一个快照已损坏。</translation>
    </message>
    <message>
        <source>A test command failed in Bubblewrap: &quot;%1&quot;. %2</source>
        <translation>测试命令在 Bubblewrap 中失败：“%1”。%2</translation>
    </message>
    <message>
        <source>A test command failed in Docker: %1. Check that the image has bash, and that the engine runs on this computer, as root or as you.</source>
        <translation>测试命令在 Docker 中失败：%1。请确认镜像中有 bash，且引擎以 root 或你的身份在本机运行。</translation>
    </message>
    <message>
        <source>A time zone goes with a cron expression alone. Leave it out.</source>
        <translation>时区只能与 Cron 表达式一起使用。请去掉时区。</translation>
    </message>
    <message>
        <source>A title is one line of 1 to %1 bytes.</source>
        <translation>标题必须为单行，长 1 至 %1 字节。</translation>
    </message>
    <message>
        <source>A token needs a label of one line and at most %1 bytes, such as &quot;CI&quot;.</source>
        <translation>令牌需要一个单行标签，最多 %1 字节，如“CI”。</translation>
    </message>
    <message>
        <source>A trigger&apos;s message may have 64 KiB. Put the rest in a file in the project, and name the file.</source>
        <translation>触发器的消息最多 64 KiB。请将其余内容放入项目中的文件，并写明文件名。</translation>
    </message>
    <message>
        <source>Add that edge to write to it.</source>
        <translation>要给它发消息，请添加该连线。</translation>
    </message>
    <message>
        <source>Add that provider, or give the Agent another model.</source>
        <translation>请添加该提供商，或为智能体更换模型。</translation>
    </message>
    <message>
        <source>All Teams are paused, so one cannot resume alone. Resume them all, then pause the others.</source>
        <translation>所有团队已暂停，无法单独恢复一个。请全部恢复，再暂停其他团队。</translation>
    </message>
    <message>
        <source>An Agent on its route has moved to another Team since it was held.</source>
        <translation>暂扣之后，其路径上的一个智能体已移到其他团队。</translation>
    </message>
    <message>
        <source>An Agent template&apos;s id</source>
        <translation>智能体模板 ID</translation>
    </message>
    <message>
        <source>An Agent template&apos;s name</source>
        <translation>智能体模板名称</translation>
    </message>
    <message>
        <source>An Agent&apos;s name</source>
        <translation>智能体名称</translation>
    </message>
    <message>
        <source>An Agent&apos;s name cannot hold &quot;/&quot;, which separates it from its Team&apos;s.</source>
        <translation>智能体名称不能包含“/”，它用于分隔团队名称和智能体名称。</translation>
    </message>
    <message>
        <source>An address has the transport http or sse, and no arguments or variables.</source>
        <translation>地址的传输方式是 http 或 sse，不能带参数或环境变量。</translation>
    </message>
    <message>
        <source>An answer in your own words needs some text, at most 16 KiB.</source>
        <translation>自行填写的回答不能为空，最多 16 KiB。</translation>
    </message>
    <message>
        <source>An argument of %1 holds a NUL character. Remove it.</source>
        <translation>%1 的一个参数含有 NUL 字符。请将其移除。</translation>
    </message>
    <message>
        <source>An interval of %1 seconds is out of range. Give one from a second to ten years.</source>
        <translation>%1 秒的间隔超出范围。请指定 1 秒至 10 年之间的间隔。</translation>
    </message>
    <message>
        <source>Another program changed %1 during the turn. Close it there, then continue.</source>
        <translation>另一个程序在轮次期间更改了 %1。请在该程序中关闭它，然后继续。</translation>
    </message>
    <message>
        <source>Another program takes this bot&apos;s updates. Stop it, or give Bazilion a bot of its own.</source>
        <translation>另一个程序正在接收此机器人的更新。请停止该程序，或给 Bazilion 一个专用机器人。</translation>
    </message>
    <message>
        <source>Asks the search that you set up.</source>
        <translation>查询你设置的搜索服务。</translation>
    </message>
    <message>
        <source>At most %1 skills can be selected. Choose &quot;all&quot;.</source>
        <translation>最多可选择 %1 个技能。请选择“all”。</translation>
    </message>
    <message>
        <source>BAZILION_PUBLIC_ORIGIN is set, so all chat is protected, from this computer too.</source>
        <translation>已设置 BAZILION_PUBLIC_ORIGIN，所有聊天都受保护，包括来自本机的聊天。</translation>
    </message>
    <message>
        <source>Bazilion service</source>
        <translation>Bazilion 服务</translation>
    </message>
    <message>
        <source>Bubblewrap is not installed. Install it: sudo apt install bubblewrap</source>
        <translation>未安装 Bubblewrap。请安装：sudo apt install bubblewrap</translation>
    </message>
    <message>
        <source>Cannot %1 %2: %3</source>
        <translation>无法对 %2 执行 %1 操作：%3</translation>
    </message>
    <message>
        <source>Cannot change %1: %2</source>
        <translation>无法更改 %1：%2</translation>
    </message>
    <message>
        <source>Cannot hold %1: %2</source>
        <translation>无法暂存%1：%2</translation>
    </message>
    <message>
        <source>Cannot list %1: %2</source>
        <translation>无法列出 %1：%2</translation>
    </message>
    <message>
        <source>Cannot listen on 127.0.0.1:%1: %2.</source>
        <translation>无法在 127.0.0.1:%1 监听：%2。</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>无法锁定 %1：%2</translation>
    </message>
    <message>
        <source>Cannot make the folder %1: %2</source>
        <translation>无法创建文件夹 %1：%2</translation>
    </message>
    <message>
        <source>Cannot make the link %1: %2</source>
        <translation>无法创建链接 %1：%2</translation>
    </message>
    <message>
        <source>Cannot make the mount point %1: %2</source>
        <translation>无法创建挂载点 %1：%2</translation>
    </message>
    <message>
        <source>Cannot mount %1: %2</source>
        <translation>无法挂载 %1：%2</translation>
    </message>
    <message>
        <source>Cannot move %1: %2</source>
        <translation>无法移动 %1：%2</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>Cannot open a socket in %1: %2</source>
        <translation>无法在 %1 中打开套接字：%2</translation>
    </message>
    <message>
        <source>Cannot protect %1: %2</source>
        <translation>无法保护 %1：%2</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2). Check the address, and that the server is running.</source>
        <translation>无法连接 %1（%2）。请检查地址，并确认服务器正在运行。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>无法移除 %1：%2</translation>
    </message>
    <message>
        <source>Cannot run %1: %2</source>
        <translation>无法运行 %1：%2</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>Cannot sync %1: %2</source>
        <translation>无法同步 %1：%2</translation>
    </message>
    <message>
        <source>Cannot use %1: %2. Check that its disk has room and can be written.</source>
        <translation>无法使用 %1：%2。请确认其所在磁盘有空间且可写入。</translation>
    </message>
    <message>
        <source>Cannot watch %1: %2</source>
        <translation>无法监视 %1：%2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Check its key</source>
        <translation>请检查其密钥</translation>
    </message>
    <message>
        <source>Check its permissions, and that its disk is mounted for writing.</source>
        <translation>请检查其权限，并确认所在磁盘以可写方式挂载。</translation>
    </message>
    <message>
        <source>Check that you can write to the Team&apos;s folder, and the Team&apos;s toolchains. Or choose Docker.</source>
        <translation>请确认你能写入团队的文件夹，并检查团队的工具链。也可以选择 Docker。</translation>
    </message>
    <message>
        <source>Check the Agent&apos;s model and reasoning level.</source>
        <translation>请检查智能体的模型和推理强度。</translation>
    </message>
    <message>
        <source>Check the account&apos;s credit.</source>
        <translation>请检查账号余额。</translation>
    </message>
    <message>
        <source>Checkpoints are off, so changes here cannot be undone: %1 Ignore its large folders, or link a smaller one.</source>
        <translation>检查点已关闭，此处的更改无法撤销：%1请忽略其中的大文件夹，或链接一个更小的文件夹。</translation>
    </message>
    <message>
        <source>Compacted from about %1 tokens. The model now has a summary of the older messages, and the transcript keeps them all.</source>
        <translation>已压缩，压缩前约 %1 Token。模型现在使用较早消息的摘要，对话记录仍保留全部消息。</translation>
    </message>
    <message>
        <source>Conversation with</source>
        <translation>对话对象：</translation>
    </message>
    <message>
        <source>Dangerous commands run without asking.</source>
        <translation>危险命令会直接运行，不先询问。</translation>
    </message>
    <message>
        <source>Dangerous commands wait for your decision.</source>
        <translation>危险命令会等你决定。</translation>
    </message>
    <message>
        <source>Docker answered %1: &quot;%2&quot;. Check that the image has bash, and that the engine can reach the Team&apos;s folder and Bazilion&apos;s home.</source>
        <translation>Docker 返回了 %1：“%2”。请确认镜像中有 bash，且引擎能访问团队的文件夹和 Bazilion 的数据目录。</translation>
    </message>
    <message>
        <source>Docker does not have the image %1, and a turn never pulls one. Run &quot;docker pull %1&quot; and retry, or name another image.</source>
        <translation>Docker 中没有镜像 %1，而轮次不会拉取镜像。请运行“docker pull %1”后重试，或指定其他镜像。</translation>
    </message>
    <message>
        <source>Docker&apos;s endpoint %1 is not a local Unix socket, so it is not used. Point DOCKER_HOST or the Docker context at a unix:// socket and restart the service, or choose Bubblewrap.</source>
        <translation>Docker 的端点 %1 不是本地 Unix 套接字，因此不予使用。请将 DOCKER_HOST 或 Docker 上下文指向 unix:// 套接字并重启服务，或选择 Bubblewrap。</translation>
    </message>
    <message>
        <source>Docker&apos;s own socket is inside %1, where a command could use it to get out. Give the Team a folder that does not hold it.</source>
        <translation>Docker 自身的套接字位于 %1 中，命令可能借此逃出沙箱。请为团队指定不含该套接字的文件夹。</translation>
    </message>
    <message>
        <source>Download the model %1 again with: bazilion model pull %2</source>
        <translation>请重新下载模型 %1：bazilion model pull %2</translation>
    </message>
    <message>
        <source>Drives a Chromium of its own on this computer.</source>
        <translation>在本机操控自己的 Chromium。</translation>
    </message>
    <message>
        <source>Every Agent&apos;s provider is set up. To call one: bazilion provider test NAME</source>
        <translation>所有智能体的提供商均已设置。要试调用，请运行：bazilion provider test NAME</translation>
    </message>
    <message>
        <source>Free some space.</source>
        <translation>请释放一些空间。</translation>
    </message>
    <message>
        <source>Give 2 to 4 choices, each with a label and at most %1 bytes.</source>
        <translation>请提供 2 至 4 个选项，每个都要有标签，且最多 %1 字节。</translation>
    </message>
    <message>
        <source>Give a number of days or a time of expiry, not both.</source>
        <translation>请指定天数或过期时间，不要同时指定。</translation>
    </message>
    <message>
        <source>Give at most %1 addresses.</source>
        <translation>最多可指定 %1 个地址。</translation>
    </message>
    <message>
        <source>Give either a command or an address.</source>
        <translation>请指定命令或地址中的一项。</translation>
    </message>
    <message>
        <source>Give either a passphrase, or &quot;plaintext&quot; for a backup that is not encrypted and has no secrets.</source>
        <translation>请提供密码，或指定 &quot;plaintext&quot; 以创建不加密、不含机密的备份。</translation>
    </message>
    <message>
        <source>Give exactly one of a choice, a text and skip.</source>
        <translation>必须且只能指定选项、文本和跳过中的一项。</translation>
    </message>
    <message>
        <source>Give the model more context on the server, or set its true context window in Settings. Budgets go by Bazilion&apos;s estimate.</source>
        <translation>请在服务器上增大模型的上下文，或在“设置”中填写其实际的上下文窗口。预算按 Bazilion 的估算计算。</translation>
    </message>
    <message>
        <source>HTTP is off. Give it a port in Settings, or with: bazilion config set BAZILION_HTTP_PORT 4321</source>
        <translation>HTTP 已关闭。请在“设置”中指定端口，或运行：bazilion config set BAZILION_HTTP_PORT 4321</translation>
    </message>
    <message>
        <source>IDENTITY.md cannot be deleted. Save it empty instead.</source>
        <translation>IDENTITY.md 不能删除。可以清空后保存。</translation>
    </message>
    <message>
        <source>Install Bubblewrap 0.8 or later.</source>
        <translation>请安装 Bubblewrap 0.8 或更高版本。</translation>
    </message>
    <message>
        <source>Install it: sudo apt install %1</source>
        <translation>请安装：sudo apt install %1</translation>
    </message>
    <message>
        <source>It asks to wait until %1. Continue then, or choose another model.</source>
        <translation>对方要求等到 %1。请届时继续，或选择其他模型。</translation>
    </message>
    <message>
        <source>It changes who may do what on this computer.</source>
        <translation>它会更改本机的用户权限。</translation>
    </message>
    <message>
        <source>It controls Bazilion itself, and could switch these checks off.</source>
        <translation>它会控制 Bazilion 本身，可能关闭这些检查。</translation>
    </message>
    <message>
        <source>It copies files to another computer.</source>
        <translation>它会把文件复制到另一台电脑。</translation>
    </message>
    <message>
        <source>It deletes every file that it finds.</source>
        <translation>它会删除找到的所有文件。</translation>
    </message>
    <message>
        <source>It deletes the whole project, its history, or files outside it.</source>
        <translation>它会删除整个项目、项目历史或项目之外的文件。</translation>
    </message>
    <message>
        <source>It deletes whatever the source does not have.</source>
        <translation>它会删除源位置中没有的所有内容。</translation>
    </message>
    <message>
        <source>It drops commits for good.</source>
        <translation>它会永久丢弃提交。</translation>
    </message>
    <message>
        <source>It formats or repartitions a disk.</source>
        <translation>它会格式化磁盘或重新分区。</translation>
    </message>
    <message>
        <source>It has had %1 messages.</source>
        <translation>它已有 %1 条消息。</translation>
    </message>
    <message>
        <source>It has no description. Add one that says what it does and when to use it.</source>
        <translation>它没有描述。请添加描述，说明其作用和使用时机。</translation>
    </message>
    <message>
        <source>It has no front matter. Start it with ---, name: …, description: … and ---, each on a line of its own.</source>
        <translation>它没有头部元数据。请在开头依次写上 ---、name: …、description: … 和 ---，各占一行。</translation>
    </message>
    <message>
        <source>It is %1 hops deep, after %2 messages.</source>
        <translation>它已有 %2 条消息，深度为 %1 跳。</translation>
    </message>
    <message>
        <source>It is still connecting. Try again.</source>
        <translation>仍在连接。请重试。</translation>
    </message>
    <message>
        <source>It is too long to be read.</source>
        <translation>它太长，无法解析。</translation>
    </message>
    <message>
        <source>It loosens the permissions of files.</source>
        <translation>它会放宽文件权限。</translation>
    </message>
    <message>
        <source>It moves the whole project or its history away.</source>
        <translation>它会移走整个项目或项目历史。</translation>
    </message>
    <message>
        <source>It needs a key. Add one</source>
        <translation>它需要密钥，请添加一个</translation>
    </message>
    <message>
        <source>It overwrites or deletes history on the remote.</source>
        <translation>它会覆盖或删除远程仓库的历史。</translation>
    </message>
    <message>
        <source>It overwrites or moves files outside the project, or in its history.</source>
        <translation>它会覆盖或移动项目之外或项目历史中的文件。</translation>
    </message>
    <message>
        <source>It publishes the project.</source>
        <translation>它会发布项目。</translation>
    </message>
    <message>
        <source>It reads passwords, keys or tokens.</source>
        <translation>它会读取密码、密钥或令牌。</translation>
    </message>
    <message>
        <source>It runs code straight from the network.</source>
        <translation>它会直接运行来自网络的代码。</translation>
    </message>
    <message>
        <source>It runs whatever another command prints.</source>
        <translation>它会运行另一条命令输出的任何内容。</translation>
    </message>
    <message>
        <source>It sends data to another computer.</source>
        <translation>它会向另一台电脑发送数据。</translation>
    </message>
    <message>
        <source>It throws away changes that were never committed.</source>
        <translation>它会丢弃从未提交的更改。</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <translation>其结果为 %1。</translation>
    </message>
    <message>
        <source>It was refused: %1.</source>
        <translation>被拒绝：%1。</translation>
    </message>
    <message>
        <source>Its %1 is not text. Put it in quotes.</source>
        <translation>其 %1 不是文本。请用英文引号括起。</translation>
    </message>
    <message>
        <source>Its %1 must be a text.</source>
        <translation>其 %1 必须是文本。</translation>
    </message>
    <message>
        <source>Its %1 must be an object of names and values.</source>
        <translation>其 %1 必须是由名称和值组成的对象。</translation>
    </message>
    <message>
        <source>Its SKILL.md is over 1 MiB. Move the details into files beside it.</source>
        <translation>其 SKILL.md 超过 1 MiB。请将细节移到同一文件夹的其他文件中。</translation>
    </message>
    <message>
        <source>Its approval ended as %1.</source>
        <translation>其审批已结束，状态为 %1。</translation>
    </message>
    <message>
        <source>Its args must be a list.</source>
        <translation>其 args 必须是列表。</translation>
    </message>
    <message>
        <source>Its chain was stopped.</source>
        <translation>所在的邮件链已停止。</translation>
    </message>
    <message>
        <source>Its description is cut at %1 characters.</source>
        <translation>其描述在 %1 个字符处被截断。</translation>
    </message>
    <message>
        <source>Its folder&apos;s name starts or ends with a space. Rename it.</source>
        <translation>其文件夹名称以空格开头或结尾。请重命名。</translation>
    </message>
    <message>
        <source>Its front matter is not YAML (%1). Mend that line.</source>
        <translation>其头部元数据不是有效的 YAML（%1）。请修正该行。</translation>
    </message>
    <message>
        <source>Its front matter is over 64 KiB. Move the details into the body.</source>
        <translation>其头部元数据超过 64 KiB。请将细节移到正文中。</translation>
    </message>
    <message>
        <source>Its front matter never ends. Add a line of --- after it.</source>
        <translation>其头部元数据没有结束标记。请在后面添加一行 ---。</translation>
    </message>
    <message>
        <source>Its project has other versions of them, which were kept.</source>
        <translation>其项目中有这些笔记的其他版本，已予保留。</translation>
    </message>
    <message>
        <source>Its provider&apos;s key goes to that provider alone. Commands get no variable of the service&apos;s, and cannot see its home.</source>
        <translation>提供商的密钥只发给该提供商。命令得不到服务的任何环境变量，也看不到其数据目录。</translation>
    </message>
    <message>
        <source>Its provider&apos;s key goes to that provider alone. Tools get no secret variable, but can read any file that you can.</source>
        <translation>提供商的密钥只发给该提供商。工具得不到机密环境变量，但能读取你可读的任何文件。</translation>
    </message>
    <message>
        <source>Its quotes or brackets do not close, or it nests too deeply to be read.</source>
        <translation>其引号或括号未闭合，或嵌套过深，无法解析。</translation>
    </message>
    <message>
        <source>Its review for lessons failed.</source>
        <translation>它的经验复盘失败了。</translation>
    </message>
    <message>
        <source>Its type is &quot;%1&quot;. Use stdio, http or sse.</source>
        <translation>其类型是“%1”。请使用 stdio、http 或 sse。</translation>
    </message>
    <message>
        <source>Left out of every protected turn.</source>
        <translation>所有受保护轮次中均不可用。</translation>
    </message>
    <message>
        <source>Left out until BRAVE_API_KEY or SEARXNG_URL is set.</source>
        <translation>设置 BRAVE_API_KEY 或 SEARXNG_URL 后才可用。</translation>
    </message>
    <message>
        <source>Left out until BROWSER_ENABLED is on.</source>
        <translation>开启 BROWSER_ENABLED 后才可用。</translation>
    </message>
    <message>
        <source>Left out, because it has nobody to write to.</source>
        <translation>不可用，因为它没有可联系的对象。</translation>
    </message>
    <message>
        <source>Left out, because it is switched off.</source>
        <translation>不可用，因为已停用。</translation>
    </message>
    <message>
        <source>Left out, because it reaches files outside the sandbox.</source>
        <translation>不可用，因为它会访问沙箱之外的文件。</translation>
    </message>
    <message>
        <source>Left out, because nobody is there to answer.</source>
        <translation>不可用，因为无人在场回答。</translation>
    </message>
    <message>
        <source>Left out:</source>
        <translation>未包含：</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not an entry, so nothing was imported. Mend or delete that line.</source>
        <translation>%2 的第 %1 行不是有效条目，因此未导入任何内容。请修正或删除该行。</translation>
    </message>
    <message>
        <source>Mail from</source>
        <translation>邮件来自</translation>
    </message>
    <message>
        <source>Method not found</source>
        <translation>未找到方法</translation>
    </message>
    <message>
        <source>More than one Agent is named &quot;%1&quot;. Write one of: %2</source>
        <translation>有多个智能体名为“%1”。请使用以下之一：%2</translation>
    </message>
    <message>
        <source>Name one notice, or ask for all.</source>
        <translation>请指定一条提醒，或选择全部。</translation>
    </message>
    <message>
        <source>Name one of the files of %1, as %1:FILE. It has: %2</source>
        <translation>请指定 %1 中的一个文件，格式为 %1:FILE。现有文件：%2</translation>
    </message>
    <message>
        <source>No Docker engine answers at %1 (%2). Install and start Docker (sudo apt install docker.io), or choose Bubblewrap in Settings or with: bazilion config set %3 bubblewrap</source>
        <translation>%1 没有 Docker 引擎响应（%2）。请安装并启动 Docker（sudo apt install docker.io），或在“设置”中选择 Bubblewrap，也可运行：bazilion config set %3 bubblewrap</translation>
    </message>
    <message>
        <source>No backup was written: %1 Pause the Teams, then try again.</source>
        <translation>未写入备份：%1请暂停团队后重试。</translation>
    </message>
    <message>
        <source>No command waits under that id: it was decided, it expired, or its turn ended. See those that wait with: bazilion command list</source>
        <translation>该 ID 下没有等待中的命令：它已被处理、已过期，或其轮次已结束。查看等待中的命令：bazilion command list</translation>
    </message>
    <message>
        <source>No inbox has a mail &quot;%1&quot;. See an Agent&apos;s with: bazilion inbox list AGENT</source>
        <translation>所有收件箱中都没有邮件“%1”。查看智能体的收件箱：bazilion inbox list AGENT</translation>
    </message>
    <message>
        <source>No model provider has been added.</source>
        <translation>尚未添加模型提供商。</translation>
    </message>
    <message>
        <source>No name server answered for %1. Check the network.</source>
        <translation>解析 %1 时没有域名服务器响应。请检查网络。</translation>
    </message>
    <message>
        <source>No secret is stored yet, so there is no master key.</source>
        <translation>尚未存储任何机密，因此没有主密钥。</translation>
    </message>
    <message>
        <source>No service runs for %1. Start it with: bazilion service start</source>
        <translation>%1 没有运行中的服务。请启动服务：bazilion service start</translation>
    </message>
    <message>
        <source>No sign-in to &quot;%1&quot; is waiting. Begin one first.</source>
        <translation>“%1”没有等待完成的登录。请先发起登录。</translation>
    </message>
    <message>
        <source>No token has that id or label. See them with: bazilion token list</source>
        <translation>没有使用该 ID 或标签的令牌。查看令牌：bazilion token list</translation>
    </message>
    <message>
        <source>Nobody decided on it in time.</source>
        <translation>无人及时作出决定。</translation>
    </message>
    <message>
        <source>Notes of the Team %1 wait in %2. %3</source>
        <translation>团队 %1 的笔记暂存在 %2。%3</translation>
    </message>
    <message>
        <source>Nothing was delivered, and the approval has ended as %1. %2 It has to be sent again.</source>
        <translation>未投递任何内容，审批已结束，状态为 %1。%2需要重新发送。</translation>
    </message>
    <message>
        <source>Nothing was done, because no checkpoint could be made first. %1 If the Team&apos;s checkpoints are damaged, the person can drop them with: bazilion checkpoint prune --team %2 --all</source>
        <translation>未执行任何操作，因为无法先创建检查点。%1如果团队的检查点已损坏，用户可以将其清除：bazilion checkpoint prune --team %2 --all</translation>
    </message>
    <message>
        <source>Nothing was imported, because of the server &quot;%1&quot;. %2</source>
        <translation>服务器“%1”有问题，因此未导入任何内容。%2</translation>
    </message>
    <message>
        <source>Nothing was imported. %1, line %2: %3</source>
        <translation>未导入任何内容。%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>Nothing was imported: %1</source>
        <translation>未导入任何内容：%1</translation>
    </message>
    <message>
        <source>Nothing was imported: the text is over 1 MiB. Give the mcpServers block alone.</source>
        <translation>未导入任何内容：文本超过 1 MiB。请只提供 mcpServers 部分。</translation>
    </message>
    <message>
        <source>Nothing was undone, because these have changed since: %1. %2</source>
        <translation>未撤销任何内容，因为这些文件之后又有更改：%1。%2</translation>
    </message>
    <message>
        <source>Nothing was undone. %1</source>
        <translation>未撤销任何内容。%1</translation>
    </message>
    <message>
        <source>Nothing was undone: %1 is in the middle of a turn in this folder. Wait for its end or stop it, then undo.</source>
        <translation>未撤销任何内容：%1 正在此文件夹中运行轮次。请等它结束或将其停止，再撤销。</translation>
    </message>
    <message>
        <source>Only while you are live, in the app, at a terminal or on your phone.</source>
        <translation>仅当你在应用、终端或手机上在线时可用。</translation>
    </message>
    <message>
        <source>Open it once in Pi, which upgrades it.</source>
        <translation>请在 Pi 中打开一次，Pi 会将其升级。</translation>
    </message>
    <message>
        <source>Protected work always has a sandbox. Check docker or bubblewrap.</source>
        <translation>受保护的工作始终使用沙箱。请检查 docker 或 bubblewrap。</translation>
    </message>
    <message>
        <source>Put it back, or choose another with: bazilion team edit %1 --link DIR</source>
        <translation>请将其放回，或另选一个：bazilion team edit %1 --link DIR</translation>
    </message>
    <message>
        <source>Put it back.</source>
        <translation>请将其放回。</translation>
    </message>
    <message>
        <source>Put that file back</source>
        <translation>请放回该文件</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is missing. Install libqt6sql6-sqlite.</source>
        <translation>缺少 Qt 的 SQLite 驱动。请安装 libqt6sql6-sqlite。</translation>
    </message>
    <message>
        <source>Reaches only what is this Agent&apos;s or its Team&apos;s.</source>
        <translation>只能访问此智能体或其团队的内容。</translation>
    </message>
    <message>
        <source>Reaches this Agent&apos;s own mail, along the edges of the policy.</source>
        <translation>按策略的连线访问此智能体自己的邮件。</translation>
    </message>
    <message>
        <source>Reads public addresses alone, with no credentials.</source>
        <translation>只读取公网地址，不带凭据。</translation>
    </message>
    <message>
        <source>Reads public addresses, and private ones with BROWSER_ALLOW_PRIVATE_NETWORK.</source>
        <translation>读取公网地址；开启 BROWSER_ALLOW_PRIVATE_NETWORK 后也可读取内网地址。</translation>
    </message>
    <message>
        <source>Register a client with the server&apos;s owner, and sign in with its client id.</source>
        <translation>请向服务器所有者注册客户端，并用其客户端 ID 登录。</translation>
    </message>
    <message>
        <source>Reports a word.</source>
        <translation>报告一个词。</translation>
    </message>
    <message>
        <source>Run: bazilion config set BAZILION_BASH_APPROVAL dangerous</source>
        <translation>请运行：bazilion config set BAZILION_BASH_APPROVAL dangerous</translation>
    </message>
    <message>
        <source>Run: bazilion config set BAZILION_TEAM_POLICY_ENFORCEMENT on</source>
        <translation>请运行：bazilion config set BAZILION_TEAM_POLICY_ENFORCEMENT on</translation>
    </message>
    <message>
        <source>Run: bazilion setup</source>
        <translation>请运行：bazilion setup</translation>
    </message>
    <message>
        <source>Runs in that MCP server, outside any sandbox.</source>
        <translation>在该 MCP 服务器中运行，不在任何沙箱中。</translation>
    </message>
    <message>
        <source>Runs offline in a fresh %1 sandbox.</source>
        <translation>在全新的 %1 沙箱中离线运行。</translation>
    </message>
    <message>
        <source>Runs on this computer, as you.</source>
        <translation>以你的身份在本机运行。</translation>
    </message>
    <message>
        <source>Saving a checkpoint, so that changes can be undone: %1 of %2 files.</source>
        <translation>正在保存检查点，以便撤销更改：%1 / %2 个文件。</translation>
    </message>
    <message>
        <source>Sending waits: %1</source>
        <translation>正在等待发送：%1</translation>
    </message>
    <message>
        <source>Set BAZILION_HTTP_PORT to another port.</source>
        <translation>请将 BAZILION_HTTP_PORT 设为其他端口。</translation>
    </message>
    <message>
        <source>Set one with: bazilion model edit MODEL --input-price X --output-price Y</source>
        <translation>请设置价格：bazilion model edit MODEL --input-price X --output-price Y</translation>
    </message>
    <message>
        <source>Sign in again.</source>
        <translation>请重新登录。</translation>
    </message>
    <message>
        <source>Since your last turn the person has used Undo. Read these again before you rely on them:</source>
        <translation>在你上一轮次之后，用户执行了撤销。使用以下文件前请重新读取：</translation>
    </message>
    <message>
        <source>Stopped while a container was starting.</source>
        <translation>在启动容器时被停止。</translation>
    </message>
    <message>
        <source>Stopped while it was starting.</source>
        <translation>在启动时被停止。</translation>
    </message>
    <message>
        <source>Stopped while the backup was being read.</source>
        <translation>在读取备份时被停止。</translation>
    </message>
    <message>
        <source>Stopped while the checkpoint was being made.</source>
        <translation>在创建检查点时被停止。</translation>
    </message>
    <message>
        <source>Stopped while the conversations were being indexed.</source>
        <translation>在为对话建立索引时被停止。</translation>
    </message>
    <message>
        <source>Stopped while the model was loading.</source>
        <translation>在加载模型时被停止。</translation>
    </message>
    <message>
        <source>Stopped while the notes were being indexed.</source>
        <translation>在为笔记建立索引时被停止。</translation>
    </message>
    <message>
        <source>Stopped while the sandbox was being checked.</source>
        <translation>在检查沙箱时被停止。</translation>
    </message>
    <message>
        <source>Stopped while waiting for the keyring.</source>
        <translation>在等待密钥环时被停止。</translation>
    </message>
    <message>
        <source>Stopped while waiting for the model.</source>
        <translation>在等待模型时被停止。</translation>
    </message>
    <message>
        <source>Stopped, and nothing was imported.</source>
        <translation>已停止，未导入任何内容。</translation>
    </message>
    <message>
        <source>Summarising the older messages.</source>
        <translation>正在总结较早的消息。</translation>
    </message>
    <message>
        <source>Team Policy enforcement is off, so no edge was consulted.</source>
        <translation>团队策略执行已关闭，因此未检查任何连线。</translation>
    </message>
    <message>
        <source>Team Policy enforcement is off: no edge is consulted, and every Agent can reach every other.</source>
        <translation>团队策略执行已关闭：不检查任何连线，所有智能体都能互相联系。</translation>
    </message>
    <message>
        <source>Team Policy is enforced.</source>
        <translation>团队策略执行已开启。</translation>
    </message>
    <message>
        <source>Telegram is paused. Lift that first, with: bazilion telegram resume</source>
        <translation>Telegram 已暂停。请先恢复：bazilion telegram resume</translation>
    </message>
    <message>
        <source>That approval is no longer pending: its state is %1. Nothing was changed.</source>
        <translation>该审批已不再等待处理：其状态为 %1。未做任何更改。</translation>
    </message>
    <message>
        <source>That chain has been stopped. Send a new message to take the work up again.</source>
        <translation>该邮件链已停止。要继续这项工作，请发送新消息。</translation>
    </message>
    <message>
        <source>That chain is not at a limit, so there is nothing to extend.</source>
        <translation>该邮件链未达上限，无需延长。</translation>
    </message>
    <message>
        <source>That checkpoint is of %1, which the Team has left. Link it again with: bazilion team edit %2 --link %1</source>
        <translation>该检查点属于 %1，而团队已不再使用该文件夹。请重新链接：bazilion team edit %2 --link %1</translation>
    </message>
    <message>
        <source>That conversation of %1 is empty. Chat with it, then ask for a review.</source>
        <translation>%1 的这个对话是空的。请先与它聊天，再请求复盘。</translation>
    </message>
    <message>
        <source>That etag is stale: %1 has changed USER.md since, so nothing was saved. Read it again, and apply your change to that version.</source>
        <translation>该 etag 已过时：%1 之后更改了 USER.md，因此未保存。请重新读取，并在该版本上应用你的更改。</translation>
    </message>
    <message>
        <source>That id belongs to a message to another Agent. Use a new one.</source>
        <translation>该 ID 属于发给另一个智能体的消息。请使用新的 ID。</translation>
    </message>
    <message>
        <source>That is %1, which has no text of yours. Remove it, and send one.</source>
        <translation>这是%1，其中没有你写的文字。请将其移除，再发一条消息。</translation>
    </message>
    <message>
        <source>That is no bot token. One from @BotFather is a number, a colon and about 35 characters.</source>
        <translation>这不是机器人令牌。@BotFather 提供的令牌由一串数字、一个冒号和约 35 个字符组成。</translation>
    </message>
    <message>
        <source>That is the conversation for teammates&apos; mail, which stays out of the chat. Choose another.</source>
        <translation>该对话用于处理队友的邮件，不会出现在聊天中。请另选一个。</translation>
    </message>
    <message>
        <source>That is the provider of the models on this computer. Remove each with: bazilion model rm ID</source>
        <translation>这是本机模型的提供商。请逐个移除模型：bazilion model rm ID</translation>
    </message>
    <message>
        <source>That item needs a decision. Make it with: bazilion %1 --help</source>
        <translation>该事项需要你决定。操作方法见：bazilion %1 --help</translation>
    </message>
    <message>
        <source>That lesson has been proposed before.</source>
        <translation>这条经验之前已提出过。</translation>
    </message>
    <message>
        <source>That lesson is %1, not %2.%3</source>
        <translation>这条经验的状态是 %1，而不是 %2。%3</translation>
    </message>
    <message>
        <source>That message waits for approval. Decide on that, or remove it and send another.</source>
        <translation>该消息正在等待审批。请处理该审批，或移除消息后另发一条。</translation>
    </message>
    <message>
        <source>That notice has nothing to try again. Acknowledge it.</source>
        <translation>该提醒没有可重试的内容。请直接确认。</translation>
    </message>
    <message>
        <source>That passphrase does not open %1. Nothing was changed. Try again; if it is the right one, the file is damaged.</source>
        <translation>该密码无法打开 %1。未做任何更改。请重试；如果密码无误，则文件已损坏。</translation>
    </message>
    <message>
        <source>That question has only %1 choices. Pick one of them.</source>
        <translation>该问题只有 %1 个选项。请从中选择一个。</translation>
    </message>
    <message>
        <source>That question takes no answer: its state is %1. Send the Agent a message.</source>
        <translation>该问题不接受回答：其状态为 %1。请给智能体发消息。</translation>
    </message>
    <message>
        <source>That token or link is wrong, used up, expired or revoked. Get another on the computer, in Settings under Remote access.</source>
        <translation>该令牌或链接有误、已使用、已过期或已吊销。请在电脑上打开“设置”中的“远程访问”重新获取。</translation>
    </message>
    <message>
        <source>That was the last of %1 attempts. Continue when the server is well again.</source>
        <translation>%1 次尝试已用完。请在服务器恢复正常后继续。</translation>
    </message>
    <message>
        <source>That would make %1 skills, and the limit is %2. Remove some first.</source>
        <translation>这样会有 %1 个技能，而上限是 %2 个。请先移除一些。</translation>
    </message>
    <message>
        <source>The Agent no longer waits for an answer.</source>
        <translation>智能体已不再等待回答。</translation>
    </message>
    <message>
        <source>The Agent still has work in its present conversation. Wait for it, or stop the turn and empty the queue.</source>
        <translation>智能体在当前对话中还有工作。请等它完成，或停止轮次并清空队列。</translation>
    </message>
    <message>
        <source>The Agent template &quot;%1&quot; already exists. Edit it, or choose another id.</source>
        <translation>智能体模板“%1”已存在。请编辑它，或换一个 ID。</translation>
    </message>
    <message>
        <source>The Agent template &quot;%1&quot; is built in, and has no edits to undo.</source>
        <translation>智能体模板“%1”是内置的，没有可撤销的修改。</translation>
    </message>
    <message>
        <source>The Agent template &quot;%1&quot; names no model, and this home has none yet. Name one, as with --model PROVIDER:MODEL.</source>
        <translation>智能体模板“%1”未指定模型，此数据目录中也还没有模型。请指定一个，例如使用 --model PROVIDER:MODEL。</translation>
    </message>
    <message>
        <source>The Docker context &quot;%1&quot; cannot be read. Choose another: docker context use NAME</source>
        <translation>无法读取 Docker 上下文“%1”。请另选一个：docker context use NAME</translation>
    </message>
    <message>
        <source>The JSON holds a number that is too large.</source>
        <translation>JSON 中有一个数字过大。</translation>
    </message>
    <message>
        <source>The JSON nests deeper than %1 levels. Flatten it.</source>
        <translation>JSON 嵌套超过 %1 层。请减少层级。</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; failed: %2. Check it under Settings, or with: bazilion mcp show %1</source>
        <translation>MCP 服务器“%1”出错：%2。请在“设置”中检查，或运行：bazilion mcp show %1</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; is slow to start. Its tools join once it is ready.</source>
        <translation>MCP 服务器“%1”启动较慢。就绪后即可使用其工具。</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; refused: %2.</source>
        <translation>MCP 服务器“%1”拒绝了请求：%2。</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; wants %2, or another token. Sign in under Settings, or with: bazilion mcp login %1</source>
        <translation>MCP 服务器“%1”要求%2，或更换令牌。请在“设置”中登录，或运行：bazilion mcp login %1</translation>
    </message>
    <message>
        <source>The Team Template &quot;%1&quot;</source>
        <translation>团队模板“%1”</translation>
    </message>
    <message>
        <source>The Team Template &quot;%1&quot; has no slots. Add an Agent template to its roster.</source>
        <translation>团队模板“%1”没有席位。请向其名册添加智能体模板。</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; already exists, in %2. Leave the folder out, or choose another slug.</source>
        <translation>团队“%1”已存在，位于 %2。请不要指定文件夹，或换一个标识。</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; already exists. Choose another slug.</source>
        <translation>团队“%1”已存在。请换一个标识。</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; already has an Agent named &quot;%2&quot;. Choose another name.</source>
        <translation>团队“%1”已有名为“%2”的智能体。请换一个名称。</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; already has members, and initialize needs an absent or empty Team. Use the mode append, or another slug.</source>
        <translation>团队“%1”已有成员，而 initialize 要求团队不存在或为空。请使用 append 模式，或换一个标识。</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; has %2, archived ones included. Move or delete each first.</source>
        <translation>团队“%1”还有 %2（含已归档的）。请先逐个移动或删除。</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; has a folder of its own, which a link would hide. Add a new Team for that project.</source>
        <translation>团队“%1”有专用文件夹，链接会将其遮盖。请为该项目新建团队。</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; has no Agent &quot;%2&quot;. Name a member; other Teams are reached through &quot;outside&quot;.</source>
        <translation>团队“%1”中没有智能体“%2”。请指定其成员；其他团队需通过“outside”联系。</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; has no note %2. List or search its memory for the key.</source>
        <translation>团队“%1”没有笔记 %2。请列出或搜索其记忆以查找名称。</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; is not linked to a git project, so its memory is in no commit. Link one first.</source>
        <translation>团队“%1”未链接到 git 项目，因此其记忆不在任何提交中。请先链接一个项目。</translation>
    </message>
    <message>
        <source>The Team &quot;%1&quot; was not spawned from a Team Template. Name a revision of its policy to compare with.</source>
        <translation>团队“%1”不是由团队模板生成的。请指定其策略的一个修订版进行比较。</translation>
    </message>
    <message>
        <source>The address holds a name or a password. No credentials are sent: remove them.</source>
        <translation>地址中含有用户名或密码。不会发送任何凭据，请将其移除。</translation>
    </message>
    <message>
        <source>The address holds a user name or a query, which would be stored in the clear. Leave it out, and give the key as the key.</source>
        <translation>地址中含有用户名或查询参数，会以明文存储。请将其去掉，并把密钥填在密钥处。</translation>
    </message>
    <message>
        <source>The answer came from another authority than %1. Try again.</source>
        <translation>响应来自 %1 以外的授权方。请重试。</translation>
    </message>
    <message>
        <source>The answer was denied (%1). %2 Add that edge, or skip the question.</source>
        <translation>回答被拒绝（%1）。%2请添加该连线，或跳过此问题。</translation>
    </message>
    <message>
        <source>The approval of that mail ended as %1.</source>
        <translation>该邮件的审批已结束，状态为 %1。</translation>
    </message>
    <message>
        <source>The archive cannot be written: %1</source>
        <translation>无法写入归档文件：%1</translation>
    </message>
    <message>
        <source>The attachment &quot;%1&quot; needs an absolute path.</source>
        <translation>附件“%1”需要使用绝对路径。</translation>
    </message>
    <message>
        <source>The backup was stopped, and no file was written.</source>
        <translation>备份已停止，未写入文件。</translation>
    </message>
    <message>
        <source>The bot cannot be paired now. %1</source>
        <translation>现在无法与机器人配对。%1</translation>
    </message>
    <message>
        <source>The browser needs Chromium, and there is none on the service&apos;s PATH. Install it, on Debian with: sudo apt install chromium</source>
        <translation>浏览器需要 Chromium，但服务的 PATH 中没有。请安装，在 Debian 上可运行：sudo apt install chromium</translation>
    </message>
    <message>
        <source>The browser needs Node 20 or later, and there is no node on the service&apos;s PATH. Install it from https://nodejs.org, then restart the service.</source>
        <translation>浏览器需要 Node 20 或更高版本，但服务的 PATH 中没有 node。请从 https://nodejs.org 安装，然后重启服务。</translation>
    </message>
    <message>
        <source>The browser was stopped.</source>
        <translation>浏览器已停止。</translation>
    </message>
    <message>
        <source>The browser&apos;s helper failed: %1. The next call starts a new one.</source>
        <translation>浏览器的辅助程序出错：%1。下次调用时会重新启动。</translation>
    </message>
    <message>
        <source>The call was stopped, and the server was told.</source>
        <translation>调用已停止，并已通知服务器。</translation>
    </message>
    <message>
        <source>The command holds a NUL character or is over 128 KiB. Split it up.</source>
        <translation>命令含有 NUL 字符或超过 128 KiB。请拆分。</translation>
    </message>
    <message>
        <source>The command is over the system&apos;s limit of 128 KiB. Put it in a file.</source>
        <translation>命令超过系统 128 KiB 的上限。请将它放入文件。</translation>
    </message>
    <message>
        <source>The command needs a program&apos;s name, and its folder an absolute path.</source>
        <translation>命令需要程序名称，其文件夹需要使用绝对路径。</translation>
    </message>
    <message>
        <source>The command was killed: it went over the sandbox&apos;s limit of %1 processes or %2 GiB of memory.</source>
        <translation>命令已被终止：它超过了沙箱 %1 个进程或 %2 GiB 内存的上限。</translation>
    </message>
    <message>
        <source>The connection to %1 broke: %2.</source>
        <translation>与 %1 的连接中断：%2。</translation>
    </message>
    <message>
        <source>The connection to %1 failed: %2. Check the network, then pull again to resume.</source>
        <translation>连接 %1 失败：%2。请检查网络，然后再次下载以续传。</translation>
    </message>
    <message>
        <source>The connection to the service was lost. Start it with: bazilion service start</source>
        <translation>与服务的连接已断开。请启动服务：bazilion service start</translation>
    </message>
    <message>
        <source>The container ended before its command did, outcome unknown%1%2. Check that Docker is running and that the image has bash.</source>
        <translation>容器在命令完成前已退出，结果未知%1%2。请确认 Docker 正在运行，且镜像中有 bash。</translation>
    </message>
    <message>
        <source>The conversation does not fit the model, and compacting cannot make it fit. Send less at once, start a new conversation, or choose a model with a larger context window.</source>
        <translation>对话超出了模型的容量，压缩后也放不下。请减少单次发送的内容、开始新对话，或选择上下文窗口更大的模型。</translation>
    </message>
    <message>
        <source>The conversation has nothing to compact.</source>
        <translation>此对话没有可压缩的内容。</translation>
    </message>
    <message>
        <source>The conversation is over the limit of 100 MiB for an export. Copy its transcript: %1</source>
        <translation>对话超过 100 MiB 的导出上限。请复制其对话记录：%1</translation>
    </message>
    <message>
        <source>The conversation was not compacted, and its history stays as it is.</source>
        <translation>对话未压缩，其历史保持不变。</translation>
    </message>
    <message>
        <source>The cron expression &quot;%1&quot; is malformed. It needs five fields (minute, hour, day of month, month, day of week), as in &quot;30 9 * * mon-fri&quot;, or a macro such as @daily.</source>
        <translation>Cron 表达式“%1”格式有误。它需要五个字段（分、时、日、月、星期），如“30 9 * * mon-fri”，或 @daily 这样的宏。</translation>
    </message>
    <message>
        <source>The cron expression &quot;%1&quot; never fires: none of its months has such a day. Choose another.</source>
        <translation>Cron 表达式“%1”永远不会触发：指定的月份都没有这一天。请换一个。</translation>
    </message>
    <message>
        <source>The cron expression&apos;s %1 &quot;%2&quot; is malformed. Use *, values from %3 to %4, rising ranges, and steps as in */2.</source>
        <translation>Cron 表达式的 %1 字段“%2”格式有误。请使用 *、%3 至 %4 的值、递增的范围，以及 */2 这样的步长。</translation>
    </message>
    <message>
        <source>The daily budget of %1 is reached: %2. The work is parked, and goes on at midnight; a turn that had begun outside the sandbox then needs Retry. To go on now, raise the budget under Usage or with: bazilion budget set %3 %4</source>
        <translation>%1 的每日预算已达上限：%2。工作已搁置，将在午夜继续；已在沙箱之外开始的轮次届时需要点击“重试”。要立即继续，请在“用量”中提高预算，或运行：bazilion budget set %3 %4</translation>
    </message>
    <message>
        <source>The database failed: %1</source>
        <translation>数据库出错：%1</translation>
    </message>
    <message>
        <source>The download ended early. Pull again to resume.</source>
        <translation>下载提前结束。请再次下载以续传。</translation>
    </message>
    <message>
        <source>The download needs %1 MiB more, and the disk of %2 has %3 MiB free. Free some space.</source>
        <translation>下载还需要 %1 MiB，而 %2 所在的磁盘只剩 %3 MiB。请释放一些空间。</translation>
    </message>
    <message>
        <source>The download was stopped.</source>
        <translation>下载已停止。</translation>
    </message>
    <message>
        <source>The edge %1 → %2 in &quot;%3&quot; needs the person&apos;s approval.</source>
        <translation>“%3”中的连线 %1 → %2 需要用户审批。</translation>
    </message>
    <message>
        <source>The file embeds more than %1 Agent templates. Keep those that its slots use.</source>
        <translation>文件内嵌的智能体模板超过 %1 个。请只保留其席位用到的模板。</translation>
    </message>
    <message>
        <source>The file is empty. Choose an exported %1 file.</source>
        <translation>文件是空的。请选择导出的 %1 文件。</translation>
    </message>
    <message>
        <source>The file is the policy of &quot;%1&quot;, not of &quot;%2&quot;. To reuse a policy, save its Team as a Team Template.</source>
        <translation>此文件是“%1”的策略，而不是“%2”的。要复用策略，请将其团队另存为团队模板。</translation>
    </message>
    <message>
        <source>The file was not imported. %1 Mend it, or export it again.</source>
        <translation>文件未导入。%1请修正，或重新导出。</translation>
    </message>
    <message>
        <source>The file was not imported: %1</source>
        <translation>文件未导入：%1</translation>
    </message>
    <message>
        <source>The file&apos;s &quot;version&quot; is %1, and this Bazilion reads version 1. Upgrade it, or export the file again.</source>
        <translation>文件的 &quot;version&quot; 为 %1，而此 Bazilion 只能读取版本 1。请升级，或重新导出文件。</translation>
    </message>
    <message>
        <source>The folder of the Team &quot;%1&quot;, %2, is missing. %3</source>
        <translation>团队“%1”的文件夹 %2 不存在。%3</translation>
    </message>
    <message>
        <source>The header &quot;%1&quot; needs a plain name and a value of one line.</source>
        <translation>请求头“%1”的名称只能含普通字符，值必须为单行。</translation>
    </message>
    <message>
        <source>The home&apos;s path or the PATH holds a control character, which a login entry cannot. Remove it.</source>
        <translation>数据目录的路径或 PATH 含有控制字符，登录启动项不支持此类字符。请将其移除。</translation>
    </message>
    <message>
        <source>The image %1 declares volumes, which a command could write to. Use an image without VOLUME.</source>
        <translation>镜像 %1 声明了卷，命令可能向其中写入。请使用不含 VOLUME 的镜像。</translation>
    </message>
    <message>
        <source>The image %1 has %2×%3 pixels, and the limit is 120 million. Scale it down.</source>
        <translation>图片 %1 为 %2×%3 像素，而上限是 1.2 亿像素。请缩小。</translation>
    </message>
    <message>
        <source>The image %1 is damaged, or too complex to read in %2 s. Save it again.</source>
        <translation>图片 %1 已损坏，或过于复杂，无法在 %2 秒内读取。请重新保存。</translation>
    </message>
    <message>
        <source>The image %1 is damaged: %2. Save it again.</source>
        <translation>图片 %1 已损坏：%2。请重新保存。</translation>
    </message>
    <message>
        <source>The keyring did not take a master key. Unlock the keyring, then retry.</source>
        <translation>主密钥未能存入密钥环。请解锁密钥环，然后重试。</translation>
    </message>
    <message>
        <source>The keyring does not give the master key (%1). Unlock the keyring, then retry. If it is gone for good, remove every stored API key, and start the service once without DBUS_SESSION_BUS_ADDRESS.</source>
        <translation>无法从密钥环获取主密钥（%1）。请解锁密钥环，然后重试。如果已永久丢失，请移除所有已存储的 API 密钥，并在不设置 DBUS_SESSION_BUS_ADDRESS 的情况下启动一次服务。</translation>
    </message>
    <message>
        <source>The mail was held for approval, and nobody decided on it within 24 hours.</source>
        <translation>邮件被暂扣待审批，但 24 小时内无人作出决定。</translation>
    </message>
    <message>
        <source>The master key for the stored API keys cannot be had from %1 (%2). %3, then retry. If it is lost for good, remove every stored API key and enter them again.</source>
        <translation>无法获取已存储 API 密钥的主密钥（位置：%1；原因：%2）。%3，然后重试。如果已永久丢失，请移除所有已存储的 API 密钥并重新输入。</translation>
    </message>
    <message>
        <source>The master key is in the file %1.</source>
        <translation>主密钥在文件 %1 中。</translation>
    </message>
    <message>
        <source>The master key is in the keyring.</source>
        <translation>主密钥在密钥环中。</translation>
    </message>
    <message>
        <source>The memory of the Team %1 was left out. %2</source>
        <translation>未包含团队 %1 的记忆。%2</translation>
    </message>
    <message>
        <source>The message has %1 KiB, and the limit is 1 MiB. Put it in a file in the project, and name the file.</source>
        <translation>消息有 %1 KiB，而上限是 1 MiB。请将它放入项目中的文件，并写明文件名。</translation>
    </message>
    <message>
        <source>The message has %1 files, and the limit is %2, so nothing was sent. Send them in several messages.</source>
        <translation>消息带有 %1 个文件，而上限是 %2 个，因此未发送。请分多条消息发送。</translation>
    </message>
    <message>
        <source>The message is empty. Write something to send.</source>
        <translation>消息是空的。请输入要发送的内容。</translation>
    </message>
    <message>
        <source>The message stays as it is (%1). %2 Remove it, and send another.</source>
        <translation>消息保持不变（%1）。%2请将其移除，另发一条。</translation>
    </message>
    <message>
        <source>The message was denied (%1). %2 %3</source>
        <translation>消息被拒绝（%1）。%2%3</translation>
    </message>
    <message>
        <source>The model has no price yet. Give one for input and one for output.</source>
        <translation>此模型还没有价格。请同时提供输入和输出价格。</translation>
    </message>
    <message>
        <source>The model stopped at its output limit. Ask it to go on.</source>
        <translation>模型达到输出上限后停止了。可以让它继续。</translation>
    </message>
    <message>
        <source>The model&apos;s reply was empty. Continue to ask again, or choose another model.</source>
        <translation>模型的回复为空。请点击“继续”再问一次，或选择其他模型。</translation>
    </message>
    <message>
        <source>The model&apos;s summary was cut off.</source>
        <translation>模型的摘要被截断。</translation>
    </message>
    <message>
        <source>The model&apos;s summary was empty.</source>
        <translation>模型的摘要为空。</translation>
    </message>
    <message>
        <source>The money budget of %1 cannot count %2, which has no price.</source>
        <translation>%2 未设价格，无法计入 %1 的金额预算。</translation>
    </message>
    <message>
        <source>The name %1 was not found: %2. Check the address.</source>
        <translation>无法解析名称 %1：%2。请检查地址。</translation>
    </message>
    <message>
        <source>The notes around %1 are over %2. Move some elsewhere.</source>
        <translation>%1 一带的笔记超过 %2 条。请将一部分移到别处。</translation>
    </message>
    <message>
        <source>The person approved it.</source>
        <translation>用户已批准。</translation>
    </message>
    <message>
        <source>The person discarded that mail.</source>
        <translation>用户已丢弃该邮件。</translation>
    </message>
    <message>
        <source>The person discarded this work.</source>
        <translation>用户已丢弃这项工作。</translation>
    </message>
    <message>
        <source>The person has stopped this chain of mail.</source>
        <translation>用户已停止此邮件链。</translation>
    </message>
    <message>
        <source>The person has switched the browser off. Go on without it.</source>
        <translation>用户已关闭浏览器。请在不使用浏览器的情况下继续。</translation>
    </message>
    <message>
        <source>The person stopped this work before it was finished. Do not start it again unless they ask.</source>
        <translation>用户在这项工作完成前将其停止。除非用户要求，否则不要重新开始。</translation>
    </message>
    <message>
        <source>The policy allows it.</source>
        <translation>策略允许。</translation>
    </message>
    <message>
        <source>The policy of &quot;%1&quot;</source>
        <translation>“%1”的策略</translation>
    </message>
    <message>
        <source>The policy of &quot;%1&quot; has no edge %2 → %3.</source>
        <translation>“%1”的策略中没有连线 %2 → %3。</translation>
    </message>
    <message>
        <source>The policy of &quot;%1&quot; has no revision %2. It has 1 to %3.</source>
        <translation>“%1”的策略没有修订版 %2，只有 1 至 %3。</translation>
    </message>
    <message>
        <source>The port must be from 1 to 65535.</source>
        <translation>端口必须在 1 至 65535 之间。</translation>
    </message>
    <message>
        <source>The prompt needs some text, at most %1 bytes.</source>
        <translation>提示词不能为空，最多 %1 字节。</translation>
    </message>
    <message>
        <source>The provider &quot;%1&quot; is switched off. Switch it on in Settings, or with: bazilion provider add %1</source>
        <translation>提供商“%1”已停用。请在“设置”中启用，或运行：bazilion provider add %1</translation>
    </message>
    <message>
        <source>The provider&apos;s content filter cut the reply off. Reword the request, or choose another model.</source>
        <translation>提供商的内容过滤截断了回复。请换一种说法，或选择其他模型。</translation>
    </message>
    <message>
        <source>The request is over %1 MiB. Send less at once.</source>
        <translation>请求超过 %1 MiB。请减少单次发送的内容。</translation>
    </message>
    <message>
        <source>The restart was called off.</source>
        <translation>重启已取消。</translation>
    </message>
    <message>
        <source>The roster has %1 slots, and the limit is %2. Split the template, and append one part to the other.</source>
        <translation>名册有 %1 个席位，而上限是 %2 个。请拆分模板，再将一部分追加到另一部分。</translation>
    </message>
    <message>
        <source>The search index is damaged. Build it anew.</source>
        <translation>搜索索引已损坏。请重建。</translation>
    </message>
    <message>
        <source>The sender has no mail &quot;%1&quot; to reply to, so nothing was sent. Give the id of one, or none.</source>
        <translation>发送方没有可回复的邮件“%1”，因此未发送。请提供有效的邮件 ID，或不提供。</translation>
    </message>
    <message>
        <source>The server claims to be %1, so a token for it could be stolen. Check the server&apos;s address.</source>
        <translation>服务器自称是 %1，其令牌可能因此被窃取。请检查服务器的地址。</translation>
    </message>
    <message>
        <source>The server counts no tokens, so it may have cut this prompt of about %1 unnoticed.</source>
        <translation>服务器不统计 Token，这段约 %1 Token 的提示词可能已被截断而无从察觉。</translation>
    </message>
    <message>
        <source>The server seems to have cut the prompt: it counted %1 tokens of about %2.</source>
        <translation>服务器似乎截断了提示词：约 %2 Token 中只计了 %1。</translation>
    </message>
    <message>
        <source>The service cannot be started: %1.</source>
        <translation>无法启动服务：%1。</translation>
    </message>
    <message>
        <source>The service did not start. Run &quot;bazilion serve&quot; to see why, or read %1.</source>
        <translation>服务未能启动。请运行“bazilion serve”查看原因，或阅读 %1。</translation>
    </message>
    <message>
        <source>The service finishes this import when it next starts.</source>
        <translation>服务将在下次启动时完成此次导入。</translation>
    </message>
    <message>
        <source>The service has %1 clients, which is all that its limit on open files allows. Close some, or raise that limit (ulimit -n) and restart the service.</source>
        <translation>服务已有 %1 个客户端，达到其打开文件数上限所允许的最大值。请关闭一些，或提高该上限（ulimit -n）并重启服务。</translation>
    </message>
    <message>
        <source>The service stopped in the middle of it.</source>
        <translation>服务在中途停止了。</translation>
    </message>
    <message>
        <source>The sign-in was not finished. Begin it again.</source>
        <translation>登录未完成。请重新发起。</translation>
    </message>
    <message>
        <source>The sign-in was refused (%1). Try again.</source>
        <translation>登录被拒绝（%1）。请重试。</translation>
    </message>
    <message>
        <source>The skill &quot;%1&quot; is installed already, so nothing was imported. Choose to replace it, or remove it first.</source>
        <translation>技能“%1”已安装，因此未导入任何内容。请选择替换，或先将其移除。</translation>
    </message>
    <message>
        <source>The slot &quot;%1&quot; has no Profile. %2</source>
        <translation>席位“%1”没有智能体模板。%2</translation>
    </message>
    <message>
        <source>The slot &quot;%1&quot; is a duplicate. Give each slot an id of its own.</source>
        <translation>席位“%1”重复。请为每个席位指定不同的 ID。</translation>
    </message>
    <message>
        <source>The slot id &quot;%1&quot; starts or ends with a space. Remove it.</source>
        <translation>席位 ID“%1”以空格开头或结尾。请去掉空格。</translation>
    </message>
    <message>
        <source>The store met a fault in Bazilion: %1. Please report it.</source>
        <translation>存储遇到 Bazilion 内部错误：%1。请报告此问题。</translation>
    </message>
    <message>
        <source>The stored %1 Start the service with a good value in its environment, then store that one.</source>
        <translation>已存储的 %1请在环境中设置有效的值并启动服务，然后存储该值。</translation>
    </message>
    <message>
        <source>The stored copy of %1 is damaged. Restore %2 from a backup, or have it delivered again.</source>
        <translation>%1 的存储副本已损坏。请从备份还原 %2，或让智能体重新交付。</translation>
    </message>
    <message>
        <source>The stored key of &quot;%1&quot; was given for another server. Give the key for the new address with it, or remove the key.</source>
        <translation>“%1”已存储的密钥是为另一台服务器提供的。请同时提供新地址的密钥，或移除该密钥。</translation>
    </message>
    <message>
        <source>The stored secret %1 is damaged. Enter it again.</source>
        <translation>已存储的机密 %1 已损坏。请重新输入。</translation>
    </message>
    <message>
        <source>The time %1 has passed, so the trigger would never fire. Give a later one.</source>
        <translation>时间 %1 已过，触发器永远不会触发。请指定更晚的时间。</translation>
    </message>
    <message>
        <source>The timeout must be from 1 to %1 seconds.</source>
        <translation>超时时间必须在 1 至 %1 秒之间。</translation>
    </message>
    <message>
        <source>The token must be one line of plain characters. Copy it again, alone.</source>
        <translation>令牌必须为单行，且只含普通字符。请重新复制，只复制令牌本身。</translation>
    </message>
    <message>
        <source>The topic %1 could not be made (%2). Make this bot an administrator who may manage topics, and send /topics again.</source>
        <translation>无法创建话题 %1（%2）。请将此机器人设为可管理话题的管理员，然后再次发送 /topics。</translation>
    </message>
    <message>
        <source>The turn met a fault in Bazilion: %1. Please report it.</source>
        <translation>轮次遇到 Bazilion 内部错误：%1。请报告此问题。</translation>
    </message>
    <message>
        <source>The turn reached its limit of %1 steps. Continue if the work is on track.</source>
        <translation>轮次已达 %1 步的上限。如果工作进展正常，请继续。</translation>
    </message>
    <message>
        <source>The turn that worked on this ended with no closing text.</source>
        <translation>处理此事的轮次已结束，但没有留下结语。</translation>
    </message>
    <message>
        <source>The turn that worked on this failed.</source>
        <translation>处理此事的轮次失败了。</translation>
    </message>
    <message>
        <source>The turn was stopped.</source>
        <translation>轮次已停止。</translation>
    </message>
    <message>
        <source>The undo failed half-way, and is taken back before the next turn or undo there. %1 %2</source>
        <translation>撤销中途失败，将在该处的下一轮次或下次撤销之前回退。%1%2</translation>
    </message>
    <message>
        <source>The value %1.</source>
        <translation>该值%1。</translation>
    </message>
    <message>
        <source>The zip is damaged: %1. Get it again.</source>
        <translation>zip 文件已损坏：%1。请重新获取。</translation>
    </message>
    <message>
        <source>The zip&apos;s entry %1 cannot be unpacked: %2. Unpack the zip, and import the folder.</source>
        <translation>无法解压 zip 文件中的条目 %1：%2。请自行解压，再导入文件夹。</translation>
    </message>
    <message>
        <source>The zip&apos;s entry &quot;%1&quot; leads out of its folder, so nothing was imported. Do not trust this zip.</source>
        <translation>zip 文件中的条目“%1”指向其文件夹之外，因此未导入任何内容。请勿信任此 zip 文件。</translation>
    </message>
    <message>
        <source>There are %1 MCP servers, which is the limit. Remove one.</source>
        <translation>已有 %1 个 MCP 服务器，达到上限。请移除一个。</translation>
    </message>
    <message>
        <source>There is an MCP server &quot;%1&quot; already. Choose another name, or replace it (--replace).</source>
        <translation>已有名为“%1”的 MCP 服务器。请换一个名称，或替换它（--replace）。</translation>
    </message>
    <message>
        <source>There is no Agent &quot;%1&quot;, so nothing was sent. %2 can reach: %3%4.</source>
        <translation>没有智能体“%1”，因此未发送。%2 可以联系：%3%4。</translation>
    </message>
    <message>
        <source>There is no Agent &quot;%1&quot;.</source>
        <translation>没有智能体“%1”。</translation>
    </message>
    <message>
        <source>There is no Agent &quot;%1&quot;. See them all with: bazilion agent list</source>
        <translation>没有智能体“%1”。查看全部：bazilion agent list</translation>
    </message>
    <message>
        <source>There is no Agent template &quot;%1&quot;. See them all with: bazilion profile list</source>
        <translation>没有智能体模板“%1”。查看全部：bazilion profile list</translation>
    </message>
    <message>
        <source>There is no MCP server &quot;%1&quot;. See them with: bazilion mcp list</source>
        <translation>没有 MCP 服务器“%1”。查看全部：bazilion mcp list</translation>
    </message>
    <message>
        <source>There is no Team Template &quot;%1&quot;. See them all with: bazilion team-template list</source>
        <translation>没有团队模板“%1”。查看全部：bazilion team-template list</translation>
    </message>
    <message>
        <source>There is no Team &quot;%1&quot;. See them all with: bazilion team list</source>
        <translation>没有团队“%1”。查看全部：bazilion team list</translation>
    </message>
    <message>
        <source>There is no approval &quot;%1&quot;. See them all with: bazilion approval list</source>
        <translation>没有审批“%1”。查看全部：bazilion approval list</translation>
    </message>
    <message>
        <source>There is no bot token yet. Get one from @BotFather, and give it with: bazilion telegram setup</source>
        <translation>还没有机器人令牌。请向 @BotFather 获取，然后用此命令设置：bazilion telegram setup</translation>
    </message>
    <message>
        <source>There is no chain &quot;%1&quot;. See those at a limit with: bazilion attention list</source>
        <translation>没有邮件链“%1”。查看已达上限的邮件链：bazilion attention list</translation>
    </message>
    <message>
        <source>There is no checkpoint &quot;%1&quot;. It may have been pruned. See those that are kept with: bazilion checkpoint list AGENT</source>
        <translation>没有检查点“%1”，它可能已被清理。查看保留的检查点：bazilion checkpoint list AGENT</translation>
    </message>
    <message>
        <source>There is no lesson &quot;%1&quot;. See them all with: bazilion lesson list</source>
        <translation>没有经验“%1”。查看全部：bazilion lesson list</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot; on this computer. See them with: bazilion model list</source>
        <translation>本机没有模型“%1”。查看全部：bazilion model list</translation>
    </message>
    <message>
        <source>There is no model on this computer. Add one in Settings, or with: bazilion model pull</source>
        <translation>本机没有模型。请在“设置”中添加，或运行：bazilion model pull</translation>
    </message>
    <message>
        <source>There is no notice &quot;%1&quot;. See them all with: bazilion attention list</source>
        <translation>没有提醒“%1”。查看全部：bazilion attention list</translation>
    </message>
    <message>
        <source>There is no question &quot;%1&quot;. See those that wait with: bazilion question list</source>
        <translation>没有问题“%1”。查看待回答的问题：bazilion question list</translation>
    </message>
    <message>
        <source>There is no queued message &quot;%1&quot;. See them with: bazilion queue list AGENT</source>
        <translation>队列中没有消息“%1”。查看全部：bazilion queue list AGENT</translation>
    </message>
    <message>
        <source>There is no result &quot;%1&quot;: it may have been deleted. See them all with: bazilion result list</source>
        <translation>没有成果“%1”，它可能已被删除。查看全部：bazilion result list</translation>
    </message>
    <message>
        <source>There is no setting &quot;%1&quot;. See them all with: bazilion config list</source>
        <translation>没有设置项“%1”。查看全部：bazilion config list</translation>
    </message>
    <message>
        <source>There is no skill &quot;%1&quot;. Import it first with: bazilion skill import PATH</source>
        <translation>没有技能“%1”。请先导入：bazilion skill import PATH</translation>
    </message>
    <message>
        <source>There is no skill &quot;%1&quot;. See them all with: bazilion skill list</source>
        <translation>没有技能“%1”。查看全部：bazilion skill list</translation>
    </message>
    <message>
        <source>There is no such page. The phone page is at /, and the API under /api/.</source>
        <translation>页面不存在。手机页面位于 /，API 位于 /api/ 下。</translation>
    </message>
    <message>
        <source>There is no such route: /api/openapi.json lists them. Settings, providers, tokens and the like are for the app and the command line alone.</source>
        <translation>路由不存在：/api/openapi.json 列出了所有路由。设置、提供商、令牌等只能通过应用和命令行管理。</translation>
    </message>
    <message>
        <source>There is no time zone &quot;%1&quot;. Give an IANA name, such as Europe/Berlin or UTC.</source>
        <translation>没有时区“%1”。请使用 IANA 名称，如 Europe/Berlin 或 UTC。</translation>
    </message>
    <message>
        <source>There is no trigger &quot;%1&quot;. See them all with: bazilion trigger list</source>
        <translation>没有触发器“%1”。查看全部：bazilion trigger list</translation>
    </message>
    <message>
        <source>There is nothing to undo: %1 already as before that checkpoint.</source>
        <translation>没有可撤销的内容：%1已是该检查点之前的状态。</translation>
    </message>
    <message>
        <source>These triggers are paused: %1. Enable each in the app, or with: bazilion trigger enable ID</source>
        <translation>以下触发器已暂停：%1。请在应用中逐个启用，或运行：bazilion trigger enable ID</translation>
    </message>
    <message>
        <source>This Agent has no conversation &quot;%1&quot;. See them all with: bazilion conversation list AGENT</source>
        <translation>此智能体没有对话“%1”。查看全部：bazilion conversation list AGENT</translation>
    </message>
    <message>
        <source>This backup has no secrets. Enter the API keys and tokens again.</source>
        <translation>此备份不含机密。请重新输入 API 密钥和令牌。</translation>
    </message>
    <message>
        <source>This bot&apos;s updates go to a webhook. Delete that, or give Bazilion a bot of its own.</source>
        <translation>此机器人的更新会发往一个 webhook。请删除该 webhook，或给 Bazilion 一个专用机器人。</translation>
    </message>
    <message>
        <source>This chain of mail has reached its limit of %1. The person has been asked to stop or extend it.</source>
        <translation>此邮件链已达上限（%1）。已请用户停止或延长它。</translation>
    </message>
    <message>
        <source>This chat has no block &quot;%1&quot;. Read it again from its end.</source>
        <translation>此聊天中没有内容块“%1”。请从末尾重新读取。</translation>
    </message>
    <message>
        <source>This chat has no image %1 in a block &quot;%2&quot;. Read the chat again.</source>
        <translation>此聊天的内容块“%2”中没有图片 %1。请重新读取聊天。</translation>
    </message>
    <message>
        <source>This client speaks protocol %1, and the running service (Bazilion %2) speaks %3. End its process, %4, and start the service of the client&apos;s version.</source>
        <translation>此客户端使用协议 %1，而运行中的服务（Bazilion %2）使用协议 %3。请结束其进程 %4，并启动与客户端版本一致的服务。</translation>
    </message>
    <message>
        <source>This is not a %1 file: its &quot;kind&quot; is %2. Choose one that was exported as such.</source>
        <translation>这不是 %1 文件：其 &quot;kind&quot; 为 %2。请选择按此类型导出的文件。</translation>
    </message>
    <message>
        <source>This is not valid JSON: it goes wrong at line %1, column %2.</source>
        <translation>这不是有效的 JSON：第 %1 行第 %2 列有误。</translation>
    </message>
    <message>
        <source>This server takes no new clients by itself. %1</source>
        <translation>此服务器不支持自动注册新客户端。%1</translation>
    </message>
    <message>
        <source>This server&apos;s sign-in does not use https, so it is refused. Use a bearer token.</source>
        <translation>此服务器的登录未使用 https，已被拒绝。请使用 Bearer 令牌。</translation>
    </message>
    <message>
        <source>This server&apos;s sign-in lacks PKCE with S256, so it is refused. Use a bearer token.</source>
        <translation>此服务器的登录不支持 S256 方式的 PKCE，已被拒绝。请使用 Bearer 令牌。</translation>
    </message>
    <message>
        <source>This system forbids user namespaces. On Ubuntu 24.04, give /usr/bin/bwrap an AppArmor profile that allows &quot;userns&quot;; elsewhere, set the sysctls kernel.unprivileged_userns_clone and user.max_user_namespaces above 0. Or choose Docker.</source>
        <translation>此系统禁止用户命名空间。在 Ubuntu 24.04 上，请为 /usr/bin/bwrap 添加允许“userns”的 AppArmor 配置；在其他系统上，请将 sysctl 参数 kernel.unprivileged_userns_clone 和 user.max_user_namespaces 设为大于 0。也可以选择 Docker。</translation>
    </message>
    <message>
        <source>This turn has no reply for you.</source>
        <translation>此轮次没有给你的回复。</translation>
    </message>
    <message>
        <source>This turn needs a sandbox, and none is named. Set BAZILION_PROTECTED_SANDBOX.</source>
        <translation>此轮次需要沙箱，但尚未指定。请设置 BAZILION_PROTECTED_SANDBOX。</translation>
    </message>
    <message>
        <source>This turn&apos;s changes cannot be undone:</source>
        <translation>此轮次的更改无法撤销：</translation>
    </message>
    <message>
        <source>To take it back, revoke it.</source>
        <translation>要取消它，请使用“撤回”。</translation>
    </message>
    <message>
        <source>To turn it down, reject it.</source>
        <translation>若不采纳，请使用“驳回”。</translation>
    </message>
    <message>
        <source>Try again, or choose another model.</source>
        <translation>请重试，或选择其他模型。</translation>
    </message>
    <message>
        <source>Two skills in %1 are named &quot;%2&quot;. Rename one, or import only the other.</source>
        <translation>%1 中有两个技能都名为“%2”。请重命名其中一个，或只导入另一个。</translation>
    </message>
    <message>
        <source>USER.md has %1 bytes, and the limit is %2. Shorten it: it goes into every request.</source>
        <translation>USER.md 有 %1 字节，而上限是 %2。请精简：每次请求都会包含它。</translation>
    </message>
    <message>
        <source>USER.md has no revision %1. See them with: bazilion team user-md history %2</source>
        <translation>USER.md 没有修订版 %1。查看全部：bazilion team user-md history %2</translation>
    </message>
    <message>
        <source>USER.md would have %1 bytes, and the limit is %2. Shorten it, and put the rest in the memory.</source>
        <translation>USER.md 将达到 %1 字节，而上限是 %2。请精简，并将其余内容放入记忆。</translation>
    </message>
    <message>
        <source>Unarchive it first.</source>
        <translation>请先取消归档。</translation>
    </message>
    <message>
        <source>Undo the later change first, or the others alone with --skip-conflicts.</source>
        <translation>请先撤销较晚的更改，或用 --skip-conflicts 只撤销其余文件。</translation>
    </message>
    <message>
        <source>Undo the later change first.</source>
        <translation>请先撤销较晚的更改。</translation>
    </message>
    <message>
        <source>Unlock the keyring</source>
        <translation>请解锁密钥环</translation>
    </message>
    <message>
        <source>Upgrade Bazilion.</source>
        <translation>请升级 Bazilion。</translation>
    </message>
    <message>
        <source>Which program it runs is known only when it runs.</source>
        <translation>只有运行时才能知道它会运行哪个程序。</translation>
    </message>
    <message>
        <source>With %1 the skills are over %2 files or %3 MiB, so nothing was imported. Import fewer at once.</source>
        <translation>加上 %1 后，技能超过 %2 个文件或 %3 MiB，因此未导入任何内容。请减少单次导入的数量。</translation>
    </message>
    <message>
        <source>Work that no person started is always protected.</source>
        <translation>不是由人发起的工作始终受保护。</translation>
    </message>
    <message>
        <source>You are being tested for a connection. Use your tool.</source>
        <translation>正在测试与你的连接。请使用你的工具。</translation>
    </message>
    <message>
        <source>You are chatting directly, and BAZILION_BASH_SANDBOX asks for a sandbox.</source>
        <translation>你正在直接聊天，且 BAZILION_BASH_SANDBOX 要求使用沙箱。</translation>
    </message>
    <message>
        <source>You are chatting directly, and BAZILION_PUBLIC_ORIGIN is unset.</source>
        <translation>你正在直接聊天，且未设置 BAZILION_PUBLIC_ORIGIN。</translation>
    </message>
    <message>
        <source>You have sent no mail &quot;%1&quot;, or its recipient has been deleted. Give an id that send_message returned.</source>
        <translation>你没有发过邮件“%1”，或其收件方已被删除。请提供 send_message 返回的 ID。</translation>
    </message>
    <message>
        <source>You may not use Docker&apos;s socket %1. Join the docker group and log in again, run a rootless engine, or choose Bubblewrap.</source>
        <translation>你无权使用 Docker 的套接字 %1。请加入 docker 组并重新登录、运行 rootless 引擎，或选择 Bubblewrap。</translation>
    </message>
    <message>
        <source>Your environment sets %1=%2, but the running service has it %3, and only the service&apos;s value counts. Run &quot;bazilion service stop&quot; and try again, or unset %1.</source>
        <translation>你的环境设置了 %1=%2，但运行中的服务与之不同（%3），且只有服务的值生效。请运行“bazilion service stop”后重试，或取消设置 %1。</translation>
    </message>
    <message>
        <source>[From Bazilion] %1</source>
        <translation>[来自 Bazilion] %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; %2, so it needs an address: add --url URL.</source>
        <translation>“%1”%2，因此需要地址：请加上 --url URL。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a variable&apos;s name.</source>
        <translation>“%1”不能用作环境变量名。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not name a model. Write provider:model, such as ollama:qwen3:8b</source>
        <translation>“%1”不是模型名称。请写成“提供商:模型”，如 ollama:qwen3:8b</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a file nor a name on Hugging Face. Write it like unsloth/Qwen3.5-4B-GGUF:Q4_K_M</source>
        <translation>“%1”既不是文件，也不是 Hugging Face 上的名称。格式示例：unsloth/Qwen3.5-4B-GGUF:Q4_K_M</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an absolute path.</source>
        <translation>“%1”不是绝对路径。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an absolute path. Give the folder&apos;s whole path.</source>
        <translation>“%1”不是绝对路径。请提供文件夹的完整路径。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an absolute path. Give the whole path of the folder or zip.</source>
        <translation>“%1”不是绝对路径。请提供文件夹或 zip 文件的完整路径。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an endpoint. Write user, outside, or agent:%1</source>
        <translation>“%1”不是端点。请写成 user、outside 或 agent:%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an http:// or https:// address, and no other is allowed.</source>
        <translation>“%1”不是 http:// 或 https:// 地址，其他地址均不允许。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an http:// or https:// address.</source>
        <translation>“%1”不是 http:// 或 https:// 地址。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an http:// or https:// address. Write it like http://127.0.0.1:8080/v1</source>
        <translation>“%1”不是 http:// 或 https:// 地址。格式示例：http://127.0.0.1:8080/v1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an image&apos;s name. Write it like node:22-bookworm</source>
        <translation>“%1”不是镜像名称。格式示例：node:22-bookworm</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the provider of the models on this computer. Add one with: bazilion model pull</source>
        <translation>“%1”是本机模型的提供商。要添加模型，请运行：bazilion model pull</translation>
    </message>
    <message>
        <source>&quot;%1&quot; runs on this computer, and takes its keys as variables.</source>
        <translation>“%1”在本机运行，其密钥通过环境变量传入。</translation>
    </message>
    <message>
        <source>&quot;count&quot; must be from 1 to %1.</source>
        <translation>&quot;count&quot; 必须在 1 至 %1 之间。</translation>
    </message>
    <message>
        <source>&quot;days&quot; must be from 1 to %1.</source>
        <translation>&quot;days&quot; 必须在 1 至 %1 之间。</translation>
    </message>
    <message>
        <source>&quot;days&quot; must be from 1 to %1. Leave it out for a token that lasts.</source>
        <translation>&quot;days&quot; 必须在 1 至 %1 之间。省略则令牌长期有效。</translation>
    </message>
    <message>
        <source>&quot;every&quot; must be from 1 to %1, or 0 for off.</source>
        <translation>&quot;every&quot; 必须在 1 至 %1 之间，或用 0 表示关闭。</translation>
    </message>
    <message>
        <source>&quot;file&quot; must be an absolute path.</source>
        <translation>&quot;file&quot; 必须是绝对路径。</translation>
    </message>
    <message>
        <source>&quot;id&quot; must be a UUID, such as %1.</source>
        <translation>&quot;id&quot; 必须是 UUID，如 %1。</translation>
    </message>
    <message>
        <source>&quot;limit&quot; must be 1 or more.</source>
        <translation>&quot;limit&quot; 不能小于 1。</translation>
    </message>
    <message>
        <source>&quot;limit&quot; must be from 1 to %1. Page with &quot;before&quot;.</source>
        <translation>&quot;limit&quot; 必须在 1 至 %1 之间。请用 &quot;before&quot; 翻页。</translation>
    </message>
    <message>
        <source>&quot;output&quot; must be an absolute path.</source>
        <translation>&quot;output&quot; 必须是绝对路径。</translation>
    </message>
    <message>
        <source>&quot;path&quot; must be an absolute path.</source>
        <translation>&quot;path&quot; 必须是绝对路径。</translation>
    </message>
    <message>
        <source>a file that it made in the workspace is not yours</source>
        <translation>它在工作区中创建的文件不归你所有</translation>
    </message>
    <message>
        <source>a folder, not a file</source>
        <translation>是文件夹，不是文件</translation>
    </message>
    <message>
        <source>a link-local</source>
        <translation>链路本地</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a loopback</source>
        <translation>环回</translation>
    </message>
    <message>
        <source>a multicast</source>
        <translation>组播</translation>
    </message>
    <message>
        <source>a name in its database leads out of the home</source>
        <translation>其数据库中有一个名称指向数据目录之外</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a part of it is empty or starts with a dot</source>
        <translation>其中有一段为空或以点开头</translation>
    </message>
    <message>
        <source>a private</source>
        <translation>内网</translation>
    </message>
    <message>
        <source>a request to continue, compact or review</source>
        <translation>继续、压缩或复盘的请求</translation>
    </message>
    <message>
        <source>a reserved</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>a shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>a sign-in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>a symbolic link</source>
        <translation>是符号链接</translation>
    </message>
    <message>
        <source>a teammate&apos;s mail</source>
        <translation>队友的邮件</translation>
    </message>
    <message>
        <source>a time such as 2027-03-28T01:00:00Z</source>
        <translation>时间，如 2027-03-28T01:00:00Z</translation>
    </message>
    <message>
        <source>a variable in its headers is not one line of plain text</source>
        <translation>其请求头中有一个变量不是单行纯文本</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>整数，范围为 %1 至 %2</translation>
    </message>
    <message>
        <source>a wider sign-in</source>
        <translation>以更大的权限登录</translation>
    </message>
    <message>
        <source>an http:// or https:// address with no query, such as http://127.0.0.1:8080</source>
        <translation>不带查询参数的 http:// 或 https:// 地址，如 http://127.0.0.1:8080</translation>
    </message>
    <message>
        <source>an https:// origin with no path, such as https://agents.example.com</source>
        <translation>不带路径的 https:// 地址，如 https://agents.example.com</translation>
    </message>
    <message>
        <source>an image name, such as debian:bookworm-slim</source>
        <translation>镜像名称，如 debian:bookworm-slim</translation>
    </message>
    <message>
        <source>an invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>等</translation>
    </message>
    <message>
        <source>day of month</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>day of week</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>differs from the file&apos;s</source>
        <translation>与文件中的不同</translation>
    </message>
    <message>
        <source>gives %1 an id. Leave that out</source>
        <translation>为 %1 指定了 ID。请将其去掉</translation>
    </message>
    <message>
        <source>has one server for each account</source>
        <translation>的每个账号都有各自的服务器</translation>
    </message>
    <message>
        <source>is a duplicate. Keep one edge for each direction</source>
        <translation>重复了。每个方向只保留一条连线</translation>
    </message>
    <message>
        <source>is a self-edge. Give it two different ends</source>
        <translation>连到了自身。请指定两个不同的端点</translation>
    </message>
    <message>
        <source>is not a preset</source>
        <translation>不是预设</translation>
    </message>
    <message>
        <source>is not known. The fields are: %1</source>
        <translation>无法识别。可用字段：%1</translation>
    </message>
    <message>
        <source>is not known: no fields are taken here</source>
        <translation>无法识别：此处不接受任何字段</translation>
    </message>
    <message>
        <source>is required</source>
        <translation>是必填项</translation>
    </message>
    <message>
        <source>it answered &quot;%1&quot; to attach</source>
        <translation>它对 attach 返回了“%1”</translation>
    </message>
    <message>
        <source>it answered with status %1%2%3</source>
        <translation>它返回了状态码 %1%2%3</translation>
    </message>
    <message>
        <source>it asked for input %1 times over</source>
        <translation>它反复请求输入达 %1 次</translation>
    </message>
    <message>
        <source>it closed its output</source>
        <translation>它关闭了输出</translation>
    </message>
    <message>
        <source>it did not answer within %1 s</source>
        <translation>它在 %1 秒内没有响应</translation>
    </message>
    <message>
        <source>it did not finish</source>
        <translation>它未能完成</translation>
    </message>
    <message>
        <source>it did not finish within an hour</source>
        <translation>它在一小时内未能完成</translation>
    </message>
    <message>
        <source>it did not take a message</source>
        <translation>它未接收消息</translation>
    </message>
    <message>
        <source>it does not exist. Check the path.</source>
        <translation>它不存在。请检查路径。</translation>
    </message>
    <message>
        <source>it does not read its input</source>
        <translation>它不读取输入</translation>
    </message>
    <message>
        <source>it does not speak the stateless revision</source>
        <translation>它不支持无状态的协议版本</translation>
    </message>
    <message>
        <source>it flooded its output without an answer</source>
        <translation>它输出了大量内容，却没有给出响应</translation>
    </message>
    <message>
        <source>it gave an error with no message</source>
        <translation>它报了错，但没有说明</translation>
    </message>
    <message>
        <source>it has an entry twice</source>
        <translation>其中有重复的条目</translation>
    </message>
    <message>
        <source>it has been added to</source>
        <translation>它被追加了内容</translation>
    </message>
    <message>
        <source>it has been altered</source>
        <translation>它已被改动</translation>
    </message>
    <message>
        <source>it has no database</source>
        <translation>其中没有数据库</translation>
    </message>
    <message>
        <source>it has no stream of events</source>
        <translation>它没有事件流</translation>
    </message>
    <message>
        <source>it holds a control character or a backslash</source>
        <translation>其中含有控制字符或反斜杠</translation>
    </message>
    <message>
        <source>it holds the system&apos;s sockets, devices or settings</source>
        <translation>其中含有系统的套接字、设备或设置</translation>
    </message>
    <message>
        <source>it holds your whole home folder</source>
        <translation>它包含你的整个主文件夹</translation>
    </message>
    <message>
        <source>it is another key</source>
        <translation>密钥不匹配</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>它被截断了</translation>
    </message>
    <message>
        <source>it is cut short, or has been altered</source>
        <translation>它被截断或已被改动</translation>
    </message>
    <message>
        <source>it is no address</source>
        <translation>它不是地址</translation>
    </message>
    <message>
        <source>it is not the absolute path of an existing folder</source>
        <translation>它不是现有文件夹的绝对路径</translation>
    </message>
    <message>
        <source>it is over 255 bytes</source>
        <translation>它超过 255 字节</translation>
    </message>
    <message>
        <source>it leads out of the folder</source>
        <translation>它指向文件夹之外</translation>
    </message>
    <message>
        <source>it lists over %1 tools, or over 4 MiB of them</source>
        <translation>它列出的工具超过 %1 个，或总量超过 4 MiB</translation>
    </message>
    <message>
        <source>it named an endpoint on another host</source>
        <translation>它指定了另一台主机上的端点</translation>
    </message>
    <message>
        <source>it named no endpoint</source>
        <translation>它未指定端点</translation>
    </message>
    <message>
        <source>it needs &quot;%1&quot;, which Bazilion does not offer</source>
        <translation>它需要“%1”，而 Bazilion 不提供</translation>
    </message>
    <message>
        <source>it overlaps Bazilion&apos;s own home</source>
        <translation>它与 Bazilion 的数据目录重叠</translation>
    </message>
    <message>
        <source>it overlaps the Team&apos;s folder, which the sandbox has already</source>
        <translation>它与沙箱中已有的团队文件夹重叠</translation>
    </message>
    <message>
        <source>it sent a message of over %1 MiB</source>
        <translation>它发送了超过 %1 MiB 的消息</translation>
    </message>
    <message>
        <source>it sent an event of over %1 MiB</source>
        <translation>它发送了超过 %1 MiB 的事件</translation>
    </message>
    <message>
        <source>it speaks the revision &quot;%1&quot;, and Bazilion speaks %2 to %3</source>
        <translation>它使用协议版本“%1”，而 Bazilion 支持 %2 至 %3</translation>
    </message>
    <message>
        <source>it stopped answering</source>
        <translation>它不再响应</translation>
    </message>
    <message>
        <source>it took too long</source>
        <translation>耗时过长</translation>
    </message>
    <message>
        <source>it was silent for %1 s</source>
        <translation>它已 %1 秒没有响应</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>它已被停止</translation>
    </message>
    <message>
        <source>its answer is over %1 MiB</source>
        <translation>其响应超过 %1 MiB</translation>
    </message>
    <message>
        <source>its answer was not an MCP message</source>
        <translation>其响应不是 MCP 消息</translation>
    </message>
    <message>
        <source>its answer, with the status %1, is not the Bot API&apos;s</source>
        <translation>其响应（状态码 %1）并非来自 Bot API</translation>
    </message>
    <message>
        <source>its arguments are given apart)</source>
        <translation>参数需单独提供)</translation>
    </message>
    <message>
        <source>its database is damaged</source>
        <translation>其数据库已损坏</translation>
    </message>
    <message>
        <source>its entry &quot;%1&quot; leads out of the home</source>
        <translation>其条目“%1”指向数据目录之外</translation>
    </message>
    <message>
        <source>its list of tools is no list</source>
        <translation>其工具列表不是列表格式</translation>
    </message>
    <message>
        <source>its manifest is missing</source>
        <translation>其清单缺失</translation>
    </message>
    <message>
        <source>its reply is over %1 MiB</source>
        <translation>其回复超过 %1 MiB</translation>
    </message>
    <message>
        <source>its session has ended</source>
        <translation>其会话已结束</translation>
    </message>
    <message>
        <source>its stream of events ended</source>
        <translation>其事件流已结束</translation>
    </message>
    <message>
        <source>kept as it is here</source>
        <translation>保留此处的版本</translation>
    </message>
    <message>
        <source>libsodium cannot start: the system gives no random numbers.</source>
        <translation>libsodium 无法启动：系统未提供随机数。</translation>
    </message>
    <message>
        <source>llama-server could not load %1. It may need more memory or a newer llama.cpp; a smaller context window needs less. It said: %2</source>
        <translation>llama-server 无法加载 %1。可能需要更多内存或更新的 llama.cpp；缩小上下文窗口可减少内存需求。其输出为：%2</translation>
    </message>
    <message>
        <source>llama-server, which runs the models on this computer, is not installed. Run installer/bootstrap llama, install llama.cpp from conda-forge or Homebrew, or put a release from https://github.com/ggml-org/llama.cpp on the PATH.</source>
        <translation>未安装用于运行本机模型的 llama-server。请运行 installer/bootstrap llama、从 conda-forge 或 Homebrew 安装 llama.cpp，或将 https://github.com/ggml-org/llama.cpp 的发行版放入 PATH。</translation>
    </message>
    <message>
        <source>must be %1</source>
        <translation>必须是%1</translation>
    </message>
    <message>
        <source>must be one of: %1%2</source>
        <translation>必须是以下之一：%1%2</translation>
    </message>
    <message>
        <source>names the unknown %1 &quot;%2&quot;. Give it one from the roster</source>
        <translation>引用了未知的 %1“%2”。请从名册中选择</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>没有响应</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>not with a list of models</source>
        <translation>返回的不是模型列表</translation>
    </message>
    <message>
        <source>not with a model&apos;s reply</source>
        <translation>返回的不是模型的回复</translation>
    </message>
    <message>
        <source>on the service&apos;s PATH</source>
        <translation>（已在服务的 PATH 中查找）</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>part of Bazilion&apos;s own home</source>
        <translation>Bazilion 数据目录的一部分</translation>
    </message>
    <message>
        <source>part of the reply is not JSON</source>
        <translation>回复中有一部分不是 JSON</translation>
    </message>
    <message>
        <source>recommendedIndex must be from 0 to %1.</source>
        <translation>recommendedIndex 必须在 0 至 %1 之间。</translation>
    </message>
    <message>
        <source>start %1 in</source>
        <translation>启动 %1 于</translation>
    </message>
    <message>
        <source>status %1</source>
        <translation>状态码 %1</translation>
    </message>
    <message>
        <source>such an</source>
        <translation>此类</translation>
    </message>
    <message>
        <source>the Team &quot;%1&quot;</source>
        <translation>团队“%1”</translation>
    </message>
    <message>
        <source>the disk is full. Free some space, then try again.</source>
        <translation>磁盘已满。请释放一些空间后重试。</translation>
    </message>
    <message>
        <source>the document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>the file is</source>
        <translation>该文件</translation>
    </message>
    <message>
        <source>the file is deleted or damaged</source>
        <translation>文件已被删除或已损坏</translation>
    </message>
    <message>
        <source>the file is too big</source>
        <translation>文件过大</translation>
    </message>
    <message>
        <source>the files are</source>
        <translation>这些文件</translation>
    </message>
    <message>
        <source>the grep and find tools</source>
        <translation>grep 和 find 工具</translation>
    </message>
    <message>
        <source>the keyring</source>
        <translation>密钥环</translation>
    </message>
    <message>
        <source>the person</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>the reply ended early</source>
        <translation>回复提前结束</translation>
    </message>
    <message>
        <source>the response failed</source>
        <translation>响应失败</translation>
    </message>
    <message>
        <source>the whole computer</source>
        <translation>整台电脑的根目录</translation>
    </message>
    <message>
        <source>there is no program &quot;%1&quot;%2</source>
        <translation>找不到程序“%1”%2</translation>
    </message>
    <message>
        <source>there is no such socket</source>
        <translation>该套接字不存在</translation>
    </message>
    <message>
        <source>too many files are open. Try again, or raise the limit (ulimit -n) and restart the service.</source>
        <translation>打开的文件过多。请重试，或提高上限（ulimit -n）并重启服务。</translation>
    </message>
    <message>
        <source>touches no member of the Team. At least one end must be one</source>
        <translation>未连接团队的任何成员。至少要有一端是成员</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值（true 或 false）</translation>
    </message>
    <message>
        <source>with the default model</source>
        <translation>使用默认模型</translation>
    </message>
    <message>
        <source>%1 Agents</source>
        <translation>%1 个智能体</translation>
    </message>
    <message>
        <source>%1 does not exist. Choose an existing folder, or make it first.</source>
        <translation>%1 不存在。请选择现有文件夹，或先创建它。</translation>
    </message>
    <message>
        <source>%1 does not exist. Choose another place for the backup.</source>
        <translation>%1 不存在。请为备份另选位置。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>%1 is in the home itself. Choose another place for the backup.</source>
        <translation>%1 位于数据目录之内。请为备份另选位置。</translation>
    </message>
    <message>
        <source>%1 is not a folder. Choose an existing folder, or make it first.</source>
        <translation>%1 不是文件夹。请选择现有文件夹，或先创建它。</translation>
    </message>
    <message>
        <source>%1 reported an error</source>
        <translation>%1 报告了错误</translation>
    </message>
    <message>
        <source>%1. Check the model&apos;s name, and the address %2</source>
        <translation>%1。请检查模型名称和地址 %2</translation>
    </message>
    <message>
        <source>200,000 files</source>
        <translation>200,000 个文件</translation>
    </message>
    <message>
        <source>That message is no longer in the queue: it has started. Stop the turn, or send another.</source>
        <translation>该消息已不在队列中：它已开始处理。请停止该轮次，或另发一条。</translation>
    </message>
    <message>
        <source>That message is no longer in the queue: it was removed.</source>
        <translation>该消息已不在队列中：它已被移除。</translation>
    </message>
    <message>
        <source>The edge %1 → %2 %3.</source>
        <translation>连线 %1 → %2 %3。</translation>
    </message>
    <message>
        <source>it exited with code %1</source>
        <translation>它已退出，退出码 %1</translation>
    </message>
    <message>
        <source>it exited with code %1, after saying: %2</source>
        <translation>它已退出，退出码 %1，此前输出：%2</translation>
    </message>
    <message>
        <source>it has moved to %1</source>
        <translation>它已移至 %1</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无</translation>
    </message>
    <message>
        <source>the reply ended with %1</source>
        <translation>回复结束，原因为 %1</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>There is no provider &quot;%1&quot;. Add it in Settings, or with: bazilion provider add %2</source>
        <translation>没有提供商“%1”。请在“设置”中添加，或运行：bazilion provider add %2</translation>
    </message>
    <message>
        <source>The daily budget of %1 is spent: %2.</source>
        <translation>%1 的每日预算已用完：%2。</translation>
    </message>
    <message>
        <source>its key was left out of the backup that this home came from, so add it again</source>
        <translation>恢复所用的备份中不含它的密钥，请重新添加</translation>
    </message>
    <message>
        <source>it names ${%1}, which the service&apos;s environment lacks</source>
        <translation>它引用了 ${%1}，但服务的环境中没有此变量</translation>
    </message>
    <message>
        <source>The arguments and addresses of MCP servers are in this backup, with any key that was not recognised in them.</source>
        <translation>此备份包含 MCP 服务器的参数和地址，以及其中未被识别的密钥。</translation>
    </message>
    <message>
        <source>The field &quot;%1&quot; %2.</source>
        <translation>字段“%1”%2。</translation>
    </message>
    <message>
        <source>The checkpoints of the Team %1 could not be copied, and were left out. If they are damaged, drop them with: bazilion checkpoint prune --team %1 --all</source>
        <translation>团队 %1 的检查点无法复制，已被略过。如果它们已损坏，请用以下命令删除：bazilion checkpoint prune --team %1 --all</translation>
    </message>
    <message>
        <source>%1 is a symbolic link, and was left out. Import the folder that it leads to.</source>
        <translation>%1 是符号链接，已被略过。请导入它指向的文件夹。</translation>
    </message>
    <message>
        <source>The MCP server &quot;%1&quot; has a key in plain text. Remove the server, or let the key be encrypted. %2</source>
        <translation>MCP 服务器“%1”有一个明文密钥。请移除该服务器，或让密钥得以加密。%2</translation>
    </message>
    <message>
        <source>%1 cannot be run, so the service goes on as it is. Install Bazilion again.</source>
        <translation>%1 无法运行，因此服务保持原样继续运行。请重新安装 Bazilion。</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>ddd d</source>
        <translation>d日 ddd</translation>
    </message>
    <message>
        <source>ddd HH:mm</source>
        <translation>ddd HH:mm</translation>
    </message>
</context>
<context>
    <name>TimelineBuilder</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>Other Teams</source>
        <translation>其他团队</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移出</translation>
    </message>
    <message>
        <source>Former member</source>
        <translation>前成员</translation>
    </message>
    <message>
        <source>It was delivered.</source>
        <translation>已送达。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已拦截</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂扣</translation>
    </message>
    <message>
        <source>It was held for your approval.</source>
        <translation>已暂扣，等待你审批。</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>You approved it at %1, and it was delivered.</source>
        <translation>你于 %1 批准，已送达。</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>You denied it at %1.</source>
        <translation>你于 %1 拒绝。</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>It was cancelled at %1.</source>
        <translation>已于 %1 取消。</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>It expired at %1.</source>
        <translation>已于 %1 过期。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a noun</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>The turn took %1.</source>
        <translation>此轮次用时 %1。</translation>
    </message>
    <message>
        <source>The turn waits for your decision.</source>
        <translation>此轮次正在等你决定。</translation>
    </message>
    <message>
        <source>The turn is running.</source>
        <translation>此轮次正在运行。</translation>
    </message>
    <message>
        <source>The turn failed after %1.</source>
        <translation>此轮次在 %1后失败。</translation>
    </message>
    <message>
        <source>The turn was stopped after %1.</source>
        <translation>此轮次在 %1后被停止。</translation>
    </message>
</context>
<context>
    <name>Undoing</name>
    <message>
        <source>Comparing the files…</source>
        <translation>正在比较文件…</translation>
    </message>
    <message>
        <source>Nothing was undone, because these have changed since: %1. Undo the later change first.</source>
        <translation>未撤销任何内容，因为这些文件之后又有更改：%1。请先撤销较晚的更改。</translation>
    </message>
    <message>
        <source>Put back the others</source>
        <translation>还原其余文件</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>%1 worked in the folder at the same time, so this may undo their work too.</source>
        <translation>%1 同时也在此文件夹中工作，这可能会一并撤销对方的工作。</translation>
    </message>
    <message>
        <source>These have changed since, and stay as they are: %1.</source>
        <translation>这些文件之后又有更改，将保持不变：%1。</translation>
    </message>
    <message>
        <source>Put back %1 as it was before?</source>
        <translation>将 %1 还原到之前的状态？</translation>
    </message>
    <message numerus="yes">
        <source>Take back that undo, in %n file(s)?</source>
        <translation>
            <numerusform>收回那次撤销（涉及 %n 个文件）？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %n file(s) as before that turn?</source>
        <translation>
            <numerusform>将 %n 个文件还原到该轮次之前的状态？</numerusform>
        </translation>
    </message>
    <message>
        <source>Putting the files back…</source>
        <translation>正在还原文件…</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n file(s) again.</source>
        <translation>
            <numerusform>已重新更改 %n 个文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %n file(s).</source>
        <translation>
            <numerusform>已还原 %n 个文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>以及另外 %n 个</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>When</name>
    <message>
        <source>now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>today at %1</source>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>tomorrow at %1</source>
        <translation>明天 %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>bazilion::ActivityFigures</name>
    <message>
        <source>Turns</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>of which %1 protected</source>
        <translation>其中 %1 个受保护</translation>
    </message>
    <message>
        <source>Spend today</source>
        <translation>今日花费</translation>
    </message>
    <message>
        <source>Tokens today</source>
        <translation>今日 Token</translation>
    </message>
    <message>
        <source>without unpriced models</source>
        <translation>不含未定价的模型</translation>
    </message>
    <message>
        <source>of %1 budget</source>
        <translation>预算 %1</translation>
    </message>
    <message>
        <source>of which %1 held, %2 blocked</source>
        <translation>其中 %1 封暂扣，%2 封被拦截</translation>
    </message>
</context>
<context>
    <name>bazilion::ActivityLegend</name>
    <message>
        <source>Blocked</source>
        <translation>已拦截</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂扣</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Protected turn</source>
        <translation>受保护轮次</translation>
    </message>
</context>
<context>
    <name>bazilion::ActivityPage</name>
    <message>
        <source>30 min</source>
        <translation>30 分钟</translation>
    </message>
    <message>
        <source>3 hours</source>
        <translation>3 小时</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 天</translation>
    </message>
    <message>
        <source>Click a turn or an arrow to open it, or use the arrow keys and Enter. Ctrl and the wheel zoom.</source>
        <translation>点击轮次或箭头即可打开，也可使用方向键和 Enter。按住 Ctrl 滚动滚轮可缩放。</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>All Agents</source>
        <translation>所有智能体</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>More has happened in this range than can be shown. This is the newest part.</source>
        <translation>此时段的活动太多，无法全部显示。这里是最新的部分。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>The activity comes back with the service.</source>
        <translation>服务恢复后会重新显示活动。</translation>
    </message>
    <message>
        <source>The activity could not be read</source>
        <translation>无法读取活动</translation>
    </message>
    <message>
        <source>Reading the activity</source>
        <translation>正在读取活动</translation>
    </message>
    <message>
        <source>Nothing has happened in this range</source>
        <translation>此时段没有活动</translation>
    </message>
    <message>
        <source>Each Agent gets a lane here, with its turns and its mail. Choose a longer range, or give the Team something to do.</source>
        <translation>每个智能体在这里有一条泳道，显示它的轮次和邮件。请选择更长的时段，或给团队安排任务。</translation>
    </message>
    <message>
        <source>Add an Agent</source>
        <translation>添加智能体</translation>
    </message>
    <message>
        <source>Open a chat</source>
        <translation>打开聊天</translation>
    </message>
</context>
<context>
    <name>bazilion::AddMcpPage</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>An address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Paste JSON</source>
        <translation>粘贴 JSON</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>It runs on this computer as you, outside any sandbox. Put double quotes around a word with spaces.</source>
        <translation>它以你的身份在本机运行，不在任何沙箱中。含空格的参数请用英文双引号括起。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>NAME=value, one a line. Keys and tokens are stored encrypted.</source>
        <translation>每行一个 NAME=value。密钥和令牌会加密存储。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Streamable HTTP or SSE.</source>
        <translation>Streamable HTTP 或 SSE。</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Bearer 令牌</translation>
    </message>
    <message>
        <source>Leave it empty if the server has you sign in.</source>
        <translation>如果服务器要求登录，请留空。</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>The mcpServers block from a README or another program. Its commands run on this computer as you.</source>
        <translation>来自 README 或其他程序的 mcpServers 块。其中的命令以你的身份在本机运行。</translation>
    </message>
    <message>
        <source>Write line %1 of the variables as NAME=value.</source>
        <translation>请将环境变量的第 %1 行写成 NAME=value。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>There is a server of the same name. Replace it and its keys?</source>
        <translation>已有同名服务器。要替换它及其密钥吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentIntegrations</name>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>Sign its browser out of every site</source>
        <translation>让它的浏览器退出所有网站</translation>
    </message>
    <message>
        <source>Close its tabs, and forget its cookies?</source>
        <translation>关闭它的标签页并清除 Cookie？</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Its browser starts afresh.</source>
        <translation>它的浏览器将以全新状态启动。</translation>
    </message>
    <message>
        <source>It has listed no tools yet.</source>
        <translation>它尚未列出任何工具。</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentPage</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Home files</source>
        <translation>私有文件</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检视</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentSettingsPage</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>These files are in %1.</source>
        <translation>这些文件位于 %1。</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentSkillsPage</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>The Agent sees each skill&apos;s name and description, and reads the rest when a task calls for it. A change counts from its next turn.</source>
        <translation>智能体能看到每项技能的名称和描述，任务需要时才读取其余内容。更改从下一轮次起生效。</translation>
    </message>
</context>
<context>
    <name>bazilion::ApprovalDetail</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Approve once</source>
        <translation>批准一次</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Withdraws the request without refusing it.</source>
        <translation>撤回请求，不算作拒绝。</translation>
    </message>
    <message>
        <source>Communication approval</source>
        <translation>通信审批</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>This approval cannot be shown</source>
        <translation>无法显示此审批</translation>
    </message>
    <message>
        <source>%1 · plain text</source>
        <translation>%1 · 纯文本</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>继续上一轮次</translation>
    </message>
    <message>
        <source>Held by the policy</source>
        <translation>已按策略暂扣</translation>
    </message>
    <message>
        <source>Approved and delivered</source>
        <translation>已批准并送达</translation>
    </message>
    <message>
        <source>Approved, but not delivered</source>
        <translation>已批准，但未送达</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Your message to %1</source>
        <translation>你发给 %1 的消息</translation>
    </message>
    <message>
        <source>%1 wants to reply to you</source>
        <translation>%1 想回复你</translation>
    </message>
    <message>
        <source>A reply from %1</source>
        <translation>%1 的回复</translation>
    </message>
    <message>
        <source>A trigger wants to wake %1</source>
        <translation>一个触发器想唤醒 %1</translation>
    </message>
    <message>
        <source>A trigger of %1</source>
        <translation>%1 的触发器</translation>
    </message>
    <message>
        <source>%1 wants to hand you a file</source>
        <translation>%1 想向你交付文件</translation>
    </message>
    <message>
        <source>A file from %1</source>
        <translation>来自 %1 的文件</translation>
    </message>
    <message>
        <source>%1 wants to ask you something</source>
        <translation>%1 想向你提问</translation>
    </message>
    <message>
        <source>A question from %1</source>
        <translation>%1 的问题</translation>
    </message>
    <message>
        <source>Your answer to %1</source>
        <translation>你给 %1 的回答</translation>
    </message>
    <message>
        <source>%1 wants to mail %2</source>
        <translation>%1 想给 %2 发邮件</translation>
    </message>
    <message>
        <source>Mail from %1 to %2</source>
        <translation>%1 发给 %2 的邮件</translation>
    </message>
    <message>
        <source>Nothing has been delivered. This request expires %1.</source>
        <translation>尚未投递任何内容。此请求的过期时间：%1。</translation>
    </message>
    <message>
        <source>It was approved, and delivered once.</source>
        <translation>已批准，并已投递一次。</translation>
    </message>
    <message>
        <source>Nothing was delivered, and this request is closed.</source>
        <translation>未投递任何内容，此请求已关闭。</translation>
    </message>
    <message>
        <source>Approving gives this one message to %1, in a protected turn.</source>
        <translation>批准后，仅这条消息会在受保护轮次中交给 %1。</translation>
    </message>
    <message>
        <source>Approving shows this one reply in the chat.</source>
        <translation>批准后，仅这条回复会显示在聊天中。</translation>
    </message>
    <message>
        <source>Approving wakes %1 this once, in a protected turn.</source>
        <translation>批准后，仅此一次在受保护轮次中唤醒 %1。</translation>
    </message>
    <message>
        <source>Approving shows this one file in the chat and in the Team&apos;s results.</source>
        <translation>批准后，仅这个文件会显示在聊天和团队成果中。</translation>
    </message>
    <message>
        <source>Approving shows this one question, which you can then answer.</source>
        <translation>批准后，仅这个问题会显示出来，供你回答。</translation>
    </message>
    <message>
        <source>Approving gives this one answer to %1.</source>
        <translation>批准后，仅这条回答会交给 %1。</translation>
    </message>
    <message>
        <source>Approving delivers this one mail and wakes %1 in a protected turn.</source>
        <translation>批准后，仅投递这封邮件，并在受保护轮次中唤醒 %1。</translation>
    </message>
</context>
<context>
    <name>bazilion::AttachmentBar</name>
    <message>
        <source>Attach files</source>
        <translation>添加附件</translation>
    </message>
    <message>
        <source>Other files that were not attached: %1</source>
        <translation>其他未能添加的文件：%1</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>bazilion::AttentionDetail</name>
    <message>
        <source>Open transcript</source>
        <translation>打开对话记录</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
</context>
<context>
    <name>bazilion::AttentionPage</name>
    <message>
        <source>Open</source>
        <translation>未处理</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>已决定</translation>
    </message>
    <message>
        <source>What needs you</source>
        <translation>需要你处理的事项</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a verb</comment>
        <translation>打开</translation>
    </message>
    <message>
        <source>Ctrl Enter</source>
        <translation>Ctrl Enter</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Recent approvals</source>
        <translation>最近的审批</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>待决定</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Acknowledge all</source>
        <translation>全部确认</translation>
    </message>
    <message>
        <source>That is settled</source>
        <translation>此项已处理</translation>
    </message>
    <message>
        <source>Other items are still open.</source>
        <translation>还有其他事项未处理。</translation>
    </message>
    <message>
        <source>Show the next</source>
        <translation>显示下一项</translation>
    </message>
    <message>
        <source>Nothing needs you</source>
        <translation>没有需要你处理的事项</translation>
    </message>
    <message>
        <source>Held mail, questions, dangerous commands and work that could not go on appear here.</source>
        <translation>暂扣的邮件、问题、危险命令和无法继续的工作会显示在这里。</translation>
    </message>
    <message>
        <source>Nothing has been decided yet</source>
        <translation>还没有已决定的事项</translation>
    </message>
    <message>
        <source>Approvals stay here once they are delivered, denied, cancelled or expired.</source>
        <translation>已送达、已拒绝、已取消或已过期的审批会保留在这里。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>What needs you is known again once the service is back.</source>
        <translation>服务恢复后，这里会重新显示需要你处理的事项。</translation>
    </message>
</context>
<context>
    <name>bazilion::BackupPage</name>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>One file with every Team, conversation, result and memory note. Linked projects are not in it. Agents can go on working meanwhile.</source>
        <translation>将所有团队、对话、成果和记忆笔记存为一个文件，不含关联的项目。备份期间智能体可以继续工作。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>再输入一次</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>立即备份</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>The backup is checked first. What this home holds now is set aside, not deleted. Triggers and Telegram come back paused.</source>
        <translation>会先校验备份。数据目录的现有内容将移到别处，不会删除。还原后，触发器和 Telegram 处于暂停状态。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Backup file</source>
        <translation>备份文件</translation>
    </message>
    <message>
        <source>If it is encrypted</source>
        <translation>如已加密</translation>
    </message>
    <message>
        <source>Its passphrase</source>
        <translation>备份的密码</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>选择备份</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>已还原 %1。</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Delete all checkpoints</source>
        <translation>删除所有检查点</translation>
    </message>
    <message>
        <source>No turn so far can be undone after this.</source>
        <translation>删除后，此前的所有轮次都无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n checkpoint(s).</source>
        <translation>
            <numerusform>已删除 %n 个检查点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the same passphrase twice. Without it, nobody can open the backup.</source>
        <translation>请两次输入相同的密码。没有密码，谁也无法打开备份。</translation>
    </message>
    <message>
        <source>Writing the backup…</source>
        <translation>正在写入备份…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Choose the backup&apos;s file.</source>
        <translation>请选择备份文件。</translation>
    </message>
    <message>
        <source>Replace this home by that backup?</source>
        <translation>用该备份替换此数据目录？</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>正在校验备份…</translation>
    </message>
    <message>
        <source>Replace this home by the backup made %1? Running turns are interrupted, and the service starts again.</source>
        <translation>用此备份（创建时间：%1）替换数据目录？运行中的轮次会被中断，服务将重新启动。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在还原…</translation>
    </message>
    <message>
        <source>Teams: %1. Agents: %2. Size: %3.</source>
        <translation>团队：%1。智能体：%2。大小：%3。</translation>
    </message>
    <message>
        <source>What the home held is in %1. Delete that once you are content.</source>
        <translation>数据目录原有的内容在 %1。确认无误后可将其删除。</translation>
    </message>
    <message>
        <source>Encrypt it, and include the API keys and other secrets</source>
        <translation>加密备份，并包含 API 密钥等机密信息</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>They let you undo what a turn changed. Those of a linked project are in no backup.</source>
        <translation>它们让你撤销某一轮次所做的更改。关联项目的检查点不包含在任何备份中。</translation>
    </message>
</context>
<context>
    <name>bazilion::BrowserPage</name>
    <message>
        <source>Test the browser</source>
        <translation>测试浏览器</translation>
    </message>
    <message>
        <source>Browser Automation</source>
        <translation>浏览器自动化</translation>
    </message>
    <message>
        <source>Each Agent drives its own Chromium, and stays signed in between turns. It needs Node 20 and Chromium. Protected turns never get it.</source>
        <translation>每个智能体操控自己的 Chromium，登录状态在轮次之间保留。需要 Node 20 和 Chromium。受保护轮次无法使用浏览器。</translation>
    </message>
    <message>
        <source>Web search</source>
        <translation>网页搜索</translation>
    </message>
    <message>
        <source>With either of these, local turns get web_search. Brave is tried first.</source>
        <translation>配置任意一项后，本地轮次即可使用 web_search。优先尝试 Brave。</translation>
    </message>
    <message>
        <source>Pages that need scripts</source>
        <translation>需要脚本的页面</translation>
    </message>
    <message>
        <source>Every turn can read public pages with web_fetch. It runs no scripts.</source>
        <translation>每个轮次都能用 web_fetch 读取公开页面。它不运行脚本。</translation>
    </message>
    <message>
        <source>Starting Chromium…</source>
        <translation>正在启动 Chromium…</translation>
    </message>
    <message>
        <source>Chromium %1 works, driven by Node %2.</source>
        <translation>Chromium %1 运行正常，由 Node %2 驱动。</translation>
    </message>
    <message>
        <source>Chromium %1 works, driven by Node %2. Switch the browser on to give it to Agents.</source>
        <translation>Chromium %1 运行正常，由 Node %2 驱动。开启浏览器后，智能体即可使用。</translation>
    </message>
</context>
<context>
    <name>bazilion::BudgetFields</name>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>US dollars a day</source>
        <translation>每日金额（美元）</translation>
    </message>
    <message>
        <source>Tokens a day</source>
        <translation>每日 Token 数</translation>
    </message>
</context>
<context>
    <name>bazilion::BudgetSection</name>
    <message>
        <source>Budgets</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Save budget</source>
        <translation>保存预算</translation>
    </message>
    <message>
        <source>Daily budgets</source>
        <translation>每日预算</translation>
    </message>
    <message>
        <source>Work that reaches one is parked until midnight, or until you raise it. Empty both fields to remove one.</source>
        <translation>达到预算后，工作会搁置到午夜，或直到你提高预算。清空两个字段即可移除预算。</translation>
    </message>
    <message>
        <source>Budget of</source>
        <translation>预算对象</translation>
    </message>
    <message>
        <source>The Team %1</source>
        <translation>团队 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 tokens</source>
        <translation>%1 / %2 Token</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>已达上限</translation>
    </message>
    <message>
        <source>A limit in dollars cannot count a model with no price: %1</source>
        <translation>金额上限无法计入未设价格的模型：%1</translation>
    </message>
    <message>
        <source>Set a price</source>
        <translation>设置价格</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>bazilion::ChangesPage</name>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>更改的文件</translation>
    </message>
    <message>
        <source>Undo this file</source>
        <translation>撤销此文件的更改</translation>
    </message>
    <message>
        <source>Open the conversation</source>
        <translation>打开对话</translation>
    </message>
    <message>
        <source>The changes could not be read</source>
        <translation>无法读取更改</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>还没有更改</translation>
    </message>
    <message>
        <source>Each turn that changes files in the Team&apos;s folder appears here, with its diff and Undo.</source>
        <translation>更改了团队文件夹中文件的轮次都会显示在这里，可查看差异或撤销。</translation>
    </message>
    <message>
        <source>That checkpoint is no longer kept. Old ones are pruned.</source>
        <translation>该检查点已不再保留。旧的检查点会被清理。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) put back</source>
        <translation>
            <numerusform>已还原 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is too long to show. Undo covers all of it.</source>
        <translation>其余内容过长，无法显示。撤销涵盖全部内容。</translation>
    </message>
    <message>
        <source>Its permissions changed: %1</source>
        <translation>权限已更改：%1</translation>
    </message>
    <message>
        <source>It is binary or over 2 MiB, so it has no diff. Undo covers it.</source>
        <translation>这是二进制文件或超过 2 MiB，没有差异可显示，但可以撤销。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是文件夹。</translation>
    </message>
    <message>
        <source>It is a symbolic link, and this is where it points.</source>
        <translation>这是符号链接，显示的是它指向的位置。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
</context>
<context>
    <name>bazilion::ChatPage</name>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Team work</source>
        <translation>团队协作</translation>
    </message>
    <message>
        <source>What should %1 work on?</source>
        <translation>想让 %1 做什么？</translation>
    </message>
    <message>
        <source>Nothing has been said here</source>
        <translation>这里还没有消息</translation>
    </message>
    <message>
        <source>It can read, edit and run the code in %1.</source>
        <translation>它可以读取、编辑和运行 %1 中的代码。</translation>
    </message>
    <message>
        <source>Its work for teammates is under Conversations.</source>
        <translation>它为队友所做的工作在“对话”中。</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Manage providers…</source>
        <translation>管理提供商…</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>新对话</translation>
    </message>
    <message>
        <source>Search, rename, export…</source>
        <translation>搜索、重命名、导出…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Empty conversation</source>
        <translation>空对话</translation>
    </message>
</context>
<context>
    <name>bazilion::ChatStateBar</name>
    <message>
        <source>%1 is archived, and takes no messages.</source>
        <translation>%1 已归档，不接收消息。</translation>
    </message>
    <message>
        <source>Unarchive</source>
        <translation>取消归档</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>All Teams are paused. What you send waits until you resume.</source>
        <translation>所有团队已暂停。你发送的内容会等到恢复后处理。</translation>
    </message>
    <message>
        <source>This Team is paused. What you send waits until you resume.</source>
        <translation>此团队已暂停。你发送的内容会等到恢复后处理。</translation>
    </message>
    <message>
        <source>Resume all Teams</source>
        <translation>恢复所有团队</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Resuming…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>%1 is working in another conversation.</source>
        <translation>%1 正在另一个对话中工作。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>This is the team work of %1: what it does for its teammates.</source>
        <translation>这是 %1 的团队协作对话，记录它为队友所做的工作。</translation>
    </message>
    <message>
        <source>A trigger of %1 began this conversation.</source>
        <translation>此对话由 %1 的触发器发起。</translation>
    </message>
    <message>
        <source>This conversation is not the chat of %1.</source>
        <translation>此对话不是 %1 的当前聊天。</translation>
    </message>
    <message>
        <source>Back to chat</source>
        <translation>返回聊天</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Make it the chat</source>
        <translation>设为当前聊天</translation>
    </message>
</context>
<context>
    <name>bazilion::Composer</name>
    <message>
        <source>Attach files</source>
        <translation>添加附件</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Enter sends, and Shift+Enter breaks the line.</source>
        <translation>Enter 发送，Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>The message was not sent, and is back in its draft. %1</source>
        <translation>消息未发送，已放回草稿。%1</translation>
    </message>
    <message>
        <source>Open the policy</source>
        <translation>打开策略</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>正在移除…</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>正在重试…</translation>
    </message>
    <message>
        <source>The change was not saved, and its text is in the draft. %1</source>
        <translation>更改未保存，文本已放入草稿。%1</translation>
    </message>
    <message>
        <source>Message %1. It will wait in the queue until this turn ends.</source>
        <translation>给 %1 发消息。消息会排队，直到本轮次结束。</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>给 %1 发消息</translation>
    </message>
    <message>
        <source>Not connected. What you write is kept.</source>
        <translation>未连接。你写的内容会保留。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
</context>
<context>
    <name>bazilion::ContextButton</name>
    <message>
        <source>Context meter</source>
        <translation>上下文用量</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The context holds about %1 of %2 tokens.</source>
        <translation>上下文已用约 %1 Token，共 %2。</translation>
    </message>
    <message>
        <source>The context holds about %1 tokens. The model&apos;s window is not known.</source>
        <translation>上下文已用约 %1 Token。模型的窗口大小未知。</translation>
    </message>
    <message>
        <source>This conversation has used %1 tokens.</source>
        <translation>此对话已使用 %1 Token。</translation>
    </message>
    <message>
        <source>Compact now</source>
        <translation>立即压缩</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
    <message>
        <source>Usage and budgets</source>
        <translation>用量和预算</translation>
    </message>
    <message>
        <source>Context window and prices</source>
        <translation>上下文窗口和价格</translation>
    </message>
</context>
<context>
    <name>bazilion::ContextPage</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>That version</source>
        <translation>所选版本</translation>
    </message>
    <message>
        <source>Who you are, what you work on, and how you like things done.</source>
        <translation>你是谁、在做什么，以及你喜欢的做事方式。</translation>
    </message>
    <message>
        <source>Every Agent of this Team reads it, and can edit it.</source>
        <translation>此团队的每个智能体都会读取它，也可以编辑它。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Saves this text as the newest version.</source>
        <translation>将此文本保存为最新版本。</translation>
    </message>
    <message>
        <source>USER.md could not be read</source>
        <translation>无法读取 USER.md</translation>
    </message>
    <message>
        <source>By %1 · %2</source>
        <translation>作者：%1 · %2</translation>
    </message>
    <message>
        <source>Current version</source>
        <translation>当前版本</translation>
    </message>
    <message>
        <source>Nothing is written yet</source>
        <translation>还没有内容</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Version %1, saved %2</source>
        <translation>版本 %1，保存时间：%2</translation>
    </message>
</context>
<context>
    <name>bazilion::ConversationsPage</name>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Search messages and titles</source>
        <translation>搜索消息和标题</translation>
    </message>
    <message>
        <source>Make it the chat</source>
        <translation>设为当前聊天</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Opens a transcript of Pi&apos;s or Bazilion&apos;s as the chat.</source>
        <translation>打开 Pi 或 Bazilion 的对话记录，作为当前聊天。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The conversations could not be read</source>
        <translation>无法读取对话</translation>
    </message>
    <message>
        <source>The chat</source>
        <translation>当前聊天</translation>
    </message>
    <message>
        <source>Team work</source>
        <translation>团队协作</translation>
    </message>
    <message>
        <source>Begun by a trigger</source>
        <translation>由触发器发起</translation>
    </message>
    <message>
        <source>Earlier chat</source>
        <translation>以前的聊天</translation>
    </message>
    <message>
        <source>Empty conversation</source>
        <translation>空对话</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>未找到结果</translation>
    </message>
    <message>
        <source>No title, and no one message, has all of those words.</source>
        <translation>没有哪个标题或哪条消息包含所有这些词。</translation>
    </message>
    <message>
        <source>%1. Last used %2.</source>
        <translation>%1。上次使用：%2。</translation>
    </message>
    <message>
        <source>Export the conversation</source>
        <translation>导出对话</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Import a transcript</source>
        <translation>导入对话记录</translation>
    </message>
    <message>
        <source>Transcripts (*.jsonl);;All files (*)</source>
        <translation>对话记录 (*.jsonl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
</context>
<context>
    <name>bazilion::DefaultsForm</name>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>The edges that a new Agent gets in its Team&apos;s policy, unless you place it otherwise.</source>
        <translation>新智能体在团队策略中获得的连线，除非你另选接入方式。</translation>
    </message>
    <message>
        <source>You can write to it</source>
        <translation>你可以给它发消息</translation>
    </message>
    <message>
        <source>It can write to you</source>
        <translation>它可以给你发消息</translation>
    </message>
    <message>
        <source>It and its teammates can mail each other</source>
        <translation>它和队友可以互发邮件</translation>
    </message>
    <message>
        <source>Other Teams can mail it</source>
        <translation>其他团队可以给它发邮件</translation>
    </message>
    <message>
        <source>It can mail other Teams</source>
        <translation>它可以给其他团队发邮件</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
</context>
<context>
    <name>bazilion::DiffView</name>
    <message>
        <source>What changed in the file</source>
        <translation>文件中的更改</translation>
    </message>
</context>
<context>
    <name>bazilion::FileShelf</name>
    <message>
        <source>decisions.md</source>
        <translation>decisions.md</translation>
    </message>
    <message>
        <source>Name the note, then press Enter.</source>
        <translation>为笔记命名，然后按 Enter。</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>a verb</comment>
        <translation>阅读</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Delete this note</source>
        <translation>删除此笔记</translation>
    </message>
    <message>
        <source>Open the turn</source>
        <translation>打开轮次</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>The new note&apos;s name</source>
        <translation>新笔记的名称</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新建笔记</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Written by %1 %2</source>
        <translation>由 %1 写入 · %2</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>更改时间：%1</translation>
    </message>
    <message>
        <source>Delete %1? This cannot be undone.</source>
        <translation>删除 %1？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>bazilion::FolderChoice</name>
    <message>
        <source>Keep the Team&apos;s memory out of this project&apos;s git commits</source>
        <translation>不把团队记忆纳入此项目的 git 提交</translation>
    </message>
    <message>
        <source>An existing project</source>
        <translation>现有项目</translation>
    </message>
    <message>
        <source>Agents read, edit and test the files where they are.</source>
        <translation>智能体直接在原位置读取、编辑和测试文件。</translation>
    </message>
    <message>
        <source>A folder of its own</source>
        <translation>专用文件夹</translation>
    </message>
    <message>
        <source>Start empty, in a folder that Bazilion keeps.</source>
        <translation>从空白开始，文件夹由 Bazilion 管理。</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Name the project&apos;s folder, or choose a folder of its own.</source>
        <translation>请填写项目文件夹，或选择“专用文件夹”。</translation>
    </message>
    <message>
        <source>There is no folder at %1. Check the path, or find it with Browse.</source>
        <translation>文件夹 %1 不存在。请检查路径，或点击“浏览”查找。</translation>
    </message>
    <message>
        <source>The Team is ready, but git still sees its memory. %1</source>
        <translation>团队已就绪，但 git 仍能看到它的记忆。%1</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>bazilion::FolderField</name>
    <message>
        <source>~/code/my-project</source>
        <translation>~/code/my-project</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
</context>
<context>
    <name>bazilion::GeneralPage</name>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>A change applies from the next turn. Clear a field to return to its default.</source>
        <translation>更改从下一轮次起生效。清空字段可恢复默认值。</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The colours of this window</source>
        <translation>此窗口的配色</translation>
    </message>
    <message>
        <source>Close this window and open it again to see that language.</source>
        <translation>关闭并重新打开此窗口后，即可使用该语言。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Bazilion %1, with its home in %2.</source>
        <translation>Bazilion %1，数据目录位于 %2。</translation>
    </message>
    <message>
        <source>Licences of the icons and code colours</source>
        <translation>图标和代码配色的许可证</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>German and Chinese are model-translated</source>
        <translation>德语和中文由模型翻译</translation>
    </message>
</context>
<context>
    <name>bazilion::HoldList</name>
    <message>
        <source>Holds and blocks</source>
        <translation>暂扣和拦截</translation>
    </message>
    <message>
        <source>the newest %1 of %2 in this range</source>
        <translation>此时段共 %2 项，显示最新的 %1 项</translation>
    </message>
    <message>
        <source>%1 in this range</source>
        <translation>此时段共 %1 项</translation>
    </message>
    <message>
        <source>Show in policy</source>
        <translation>在策略中显示</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>处理</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>对话记录</translation>
    </message>
</context>
<context>
    <name>bazilion::InboxPage</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读</translation>
    </message>
    <message>
        <source>Open hand-offs</source>
        <translation>未完成的交办</translation>
    </message>
    <message>
        <source>Look at older mail</source>
        <translation>查看更早的邮件</translation>
    </message>
    <message>
        <source>Write as this Agent</source>
        <translation>以此智能体的名义写邮件</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The inbox could not be read</source>
        <translation>无法读取收件箱</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>No unread mail</source>
        <translation>没有未读邮件</translation>
    </message>
    <message>
        <source>Mail counts as read once the Agent has read it.</source>
        <translation>智能体读过之后，邮件才算已读。</translation>
    </message>
    <message>
        <source>No open hand-off</source>
        <translation>没有未完成的交办</translation>
    </message>
    <message>
        <source>A mail stays open until this Agent writes back.</source>
        <translation>在此智能体回信之前，邮件都算作未完成。</translation>
    </message>
    <message>
        <source>No mail yet</source>
        <translation>还没有邮件</translation>
    </message>
    <message>
        <source>What other Agents write to this one appears here.</source>
        <translation>其他智能体发给它的邮件会显示在这里。</translation>
    </message>
</context>
<context>
    <name>bazilion::InspectPage</name>
    <message>
        <source>Read it again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Read-only, with held and withheld text</source>
        <translation>只读，包含暂扣和屏蔽的文本</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Empty conversation</source>
        <translation>空对话</translation>
    </message>
    <message>
        <source>Team work</source>
        <translation>团队协作</translation>
    </message>
    <message>
        <source>Chat: %1</source>
        <translation>聊天：%1</translation>
    </message>
    <message>
        <source>Nothing has been said here</source>
        <translation>这里还没有消息</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
</context>
<context>
    <name>bazilion::ItemDetail</name>
    <message>
        <source>Pending</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>It has not run. Without a decision it is refused %1.</source>
        <translation>命令尚未运行。若到期（%1）仍未决定，将自动拒绝。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Run once</source>
        <translation>运行一次</translation>
    </message>
    <message>
        <source>Allow for this turn</source>
        <translation>本轮次内允许</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Its Agents may be going round in a loop. Its next mail is kept until you decide.</source>
        <translation>其中的智能体可能陷入了循环。下一封邮件会暂存，等你决定。</translation>
    </message>
    <message>
        <source>Messages so far: %1</source>
        <translation>目前的消息数：%1</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延长</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Extend grants the chain as much again and sends the mail that it kept. Stop drops that mail.</source>
        <translation>“延长”会给邮件链再增加同样的额度，并发出暂存的邮件。“停止”会丢弃该邮件。</translation>
    </message>
    <message>
        <source>Nothing is lost. Remove the cause, then try again.</source>
        <translation>没有丢失任何内容。请排除原因后重试。</translation>
    </message>
    <message>
        <source>It failed while nobody was watching.</source>
        <translation>它在无人值守时失败了。</translation>
    </message>
    <message>
        <source>Its sender is still waiting, and no reply will come.</source>
        <translation>发件方仍在等待，但不会有回复了。</translation>
    </message>
    <message>
        <source>Waiting inputs: %1</source>
        <translation>等待中的输入：%1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>It did so in a protected turn, %1. Later turns take this text as instructions, so check that you agree with it.</source>
        <translation>修改发生在受保护轮次中（%1）。以后的轮次会把此文本当作指令，请确认你同意其内容。</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Acknowledge all</source>
        <translation>全部确认</translation>
    </message>
    <message>
        <source>Change the budget</source>
        <translation>修改预算</translation>
    </message>
    <message>
        <source>New work is parked until midnight, or until you raise the budget.</source>
        <translation>新的工作将搁置到午夜，或直到你提高预算。</translation>
    </message>
</context>
<context>
    <name>bazilion::LaneView</name>
    <message>
        <source>Activity over time</source>
        <translation>活动时间线</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
</context>
<context>
    <name>bazilion::LearningPage</name>
    <message>
        <source>Lessons</source>
        <translation>经验</translation>
    </message>
    <message>
        <source>Review now</source>
        <translation>立即复盘</translation>
    </message>
    <message>
        <source>When to review</source>
        <translation>何时复盘</translation>
    </message>
    <message>
        <source>The lessons could not be read</source>
        <translation>无法读取经验</translation>
    </message>
    <message>
        <source>Review only when asked</source>
        <translation>仅手动复盘</translation>
    </message>
    <message numerus="yes">
        <source>Review every %n turn(s)</source>
        <translation>
            <numerusform>每 %n 个轮次复盘一次</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing the conversation…</source>
        <translation>正在复盘对话…</translation>
    </message>
    <message>
        <source>The review %1 did not finish. %2</source>
        <translation>复盘（%1）未完成。%2</translation>
    </message>
    <message>
        <source>The review %1 found nothing to learn.</source>
        <translation>复盘（%1）没有发现可学的经验。</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>私有</translation>
    </message>
    <message>
        <source>No lessons yet</source>
        <translation>还没有经验</translation>
    </message>
    <message>
        <source>A review reads the end of the chat and proposes what this Agent should remember. It uses the Agent&apos;s model, and nothing applies until you approve it.</source>
        <translation>复盘会阅读聊天的末尾部分，提出此智能体应记住的内容。它使用智能体的模型，你批准之前不会生效。</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
</context>
<context>
    <name>bazilion::LessonDetail</name>
    <message>
        <source>Lesson</source>
        <translation>经验</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The lesson could not be read</source>
        <translation>无法读取此经验</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已驳回</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>A review of %1 proposes a lesson</source>
        <translation>%1 的复盘提出了一条经验</translation>
    </message>
    <message>
        <source>Nothing applies until you approve it. Read the evidence, and change the words if you like.</source>
        <translation>你批准之前不会生效。请阅读依据，也可以修改措辞。</translation>
    </message>
    <message>
        <source>It is the note %1 in the Team&apos;s memory.</source>
        <translation>它已存为团队记忆中的笔记 %1。</translation>
    </message>
    <message>
        <source>It is in every prompt of %1.</source>
        <translation>它包含在 %1 的每次提示词中。</translation>
    </message>
    <message>
        <source>A lesson of %1</source>
        <translation>%1 的经验</translation>
    </message>
    <message>
        <source>It does not apply.</source>
        <translation>它未生效。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>The entries of the transcript that the review cites.</source>
        <translation>复盘引用的对话记录条目。</translation>
    </message>
    <message>
        <source>At most 500 characters.</source>
        <translation>最多 500 个字符。</translation>
    </message>
    <message>
        <source>Where it goes</source>
        <translation>存放位置</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Save for later</source>
        <translation>保存，稍后决定</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved. It still waits for you.</source>
        <translation>已保存，仍在等你决定。</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Revoke it? Its note is deleted, with any change made to it since.</source>
        <translation>要撤回吗？对应的笔记及之后对它的所有更改都将删除。</translation>
    </message>
    <message>
        <source>Revoke it? It leaves the prompt from the next turn.</source>
        <translation>要撤回吗？从下一轮次起，它将从提示词中移除。</translation>
    </message>
</context>
<context>
    <name>bazilion::ListDetail</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>This page loads as soon as the service is back.</source>
        <translation>服务恢复后会立即加载此页面。</translation>
    </message>
</context>
<context>
    <name>bazilion::LocalModelsPage</name>
    <message>
        <source>Get this model</source>
        <translation>获取此模型</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Models on this computer</source>
        <translation>本机模型</translation>
    </message>
    <message>
        <source>They need no account. Bazilion loads one when a turn needs it, and unloads it after five idle minutes.</source>
        <translation>无需账号。Bazilion 会在轮次需要时加载模型，空闲五分钟后卸载。</translation>
    </message>
    <message>
        <source>Resume the download</source>
        <translation>继续下载</translation>
    </message>
    <message>
        <source>%1 is ready. Pick it in a chat&apos;s header.</source>
        <translation>%1 已就绪。可在聊天顶部选用。</translation>
    </message>
    <message>
        <source>Forget %1? Its file stays.</source>
        <translation>从列表中移除 %1？文件会保留。</translation>
    </message>
    <message>
        <source>Delete %1 from this computer?</source>
        <translation>从本机删除 %1？</translation>
    </message>
</context>
<context>
    <name>bazilion::LocalModelsView</name>
    <message>
        <source>Models for this computer</source>
        <translation>适合本机的模型</translation>
    </message>
    <message>
        <source>owner/name:quantisation</source>
        <translation>owner/name:量化类型</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Name on Hugging Face, or GGUF file</source>
        <translation>Hugging Face 上的名称，或 GGUF 文件</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Pausing…</source>
        <translation>正在暂停…</translation>
    </message>
    <message>
        <source>Looking for the model…</source>
        <translation>正在查找模型…</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>For %1 GB of memory or more</source>
        <translation>需要至少 %1 GB 内存</translation>
    </message>
    <message>
        <source>%1 to download</source>
        <translation>需下载 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Models (*.gguf *.GGUF);;All files (*)</source>
        <translation>模型 (*.gguf *.GGUF);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>bazilion::LoginRow</name>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>The service and the tray, so that triggers and mail never wait for you</source>
        <translation>启动服务和托盘，让触发器和邮件不必等你</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>At login the service will lack what it now has from its environment: %1. Store those in Settings.</source>
        <translation>登录时启动的服务将缺少目前从环境中获得的这些值：%1。请在“设置”中保存它们。</translation>
    </message>
</context>
<context>
    <name>bazilion::LoginStep</name>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Triggers run, and the tray tells you of approvals, with no window open.</source>
        <translation>不打开窗口，触发器也会运行，托盘也会提醒你审批。</translation>
    </message>
    <message>
        <source>Only when I open it</source>
        <translation>仅在我打开时启动</translation>
    </message>
    <message>
        <source>After a restart, nothing runs until you open Bazilion.</source>
        <translation>重启电脑后，打开 Bazilion 之前不会运行任何内容。</translation>
    </message>
</context>
<context>
    <name>bazilion::MailCard</name>
    <message>
        <source>Mail from %1</source>
        <translation>来自 %1 的邮件</translation>
    </message>
    <message>
        <source>The policy no longer lets this mail through, so its text is not shown or delivered.</source>
        <translation>策略已不再放行此邮件，因此不会显示或投递其内容。</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Reply from %1</source>
        <translation>%1 的回复</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Reply to %1</source>
        <translation>回复 %1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读</translation>
    </message>
    <message>
        <source>Awaits a reply</source>
        <translation>等待回复</translation>
    </message>
</context>
<context>
    <name>bazilion::MailForm</name>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>To</source>
        <translation>收件方</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>The policy treats it like any other mail of this Agent.</source>
        <translation>策略会像对待此智能体的其他邮件一样对待它。</translation>
    </message>
    <message>
        <source>Reply as %1</source>
        <translation>以 %1 的名义回复</translation>
    </message>
    <message>
        <source>Write as %1</source>
        <translation>以 %1 的名义写邮件</translation>
    </message>
    <message>
        <source>There is no other Agent to write to.</source>
        <translation>没有其他可以收件的智能体。</translation>
    </message>
    <message>
        <source>Write the message first.</source>
        <translation>请先填写消息。</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>It was not sent. %1</source>
        <translation>未发送。%1</translation>
    </message>
    <message>
        <source>Open the policy</source>
        <translation>打开策略</translation>
    </message>
    <message>
        <source>Delivered to %1.</source>
        <translation>已送达 %1。</translation>
    </message>
    <message>
        <source>It is held for your approval.</source>
        <translation>已暂扣，等待你审批。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Its chain is at a limit, so it is kept until you extend or stop that.</source>
        <translation>所在的邮件链已达上限，邮件会暂存，直到你延长或停止该邮件链。</translation>
    </message>
    <message>
        <source>Open Attention</source>
        <translation>打开“待处理”</translation>
    </message>
</context>
<context>
    <name>bazilion::MainWindow</name>
    <message>
        <source>Set-up</source>
        <translation>初始设置</translation>
    </message>
    <message>
        <source>Bazilion cannot use its service</source>
        <translation>Bazilion 无法使用其服务</translation>
    </message>
    <message>
        <source>The service has stopped.</source>
        <translation>服务已停止。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Your Teams could not be read</source>
        <translation>无法读取你的团队</translation>
    </message>
    <message>
        <source>Starting Bazilion</source>
        <translation>正在启动 Bazilion</translation>
    </message>
    <message>
        <source>Connecting to the service that runs your Agents.</source>
        <translation>正在连接运行智能体的服务。</translation>
    </message>
    <message>
        <source>Starting the service…</source>
        <translation>正在启动服务…</translation>
    </message>
    <message>
        <source>The service has stopped. Your drafts are kept, and this window reconnects when it is back.</source>
        <translation>服务已停止。草稿已保留，服务恢复后此窗口会重新连接。</translation>
    </message>
    <message>
        <source>Start the service</source>
        <translation>启动服务</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>What this window shows may be out of date. %1</source>
        <translation>此窗口显示的内容可能已过时。%1</translation>
    </message>
</context>
<context>
    <name>bazilion::McpPage</name>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>Its command or address</source>
        <translation>命令或地址</translation>
    </message>
    <message>
        <source>Its tools</source>
        <translation>服务器的工具</translation>
    </message>
    <message>
        <source>Its log</source>
        <translation>服务器的日志</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>更多操作</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>登录…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Remove %1 and its keys?</source>
        <translation>移除 %1 及其密钥？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The servers could not be read</source>
        <translation>无法读取服务器列表</translation>
    </message>
    <message numerus="yes">
        <source>%n tool(s)</source>
        <translation>
            <numerusform>%n 个工具</numerusform>
        </translation>
    </message>
    <message>
        <source>No MCP servers yet</source>
        <translation>还没有 MCP 服务器</translation>
    </message>
    <message>
        <source>An MCP server gives Agents more tools while you chat with them. Add one by its command or address, or paste the JSON from its README.</source>
        <translation>MCP 服务器能在你与智能体聊天时为它们提供更多工具。可通过命令或地址添加，也可粘贴其 README 中的 JSON。</translation>
    </message>
    <message>
        <source>It has printed nothing since the service started.</source>
        <translation>服务启动以来，它没有任何输出。</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>协议版本 %1</translation>
    </message>
    <message>
        <source>given %1</source>
        <translation>已提供 %1</translation>
    </message>
    <message>
        <source>signed in</source>
        <translation>已登录</translation>
    </message>
    <message>
        <source>This server wants you to sign in, or another token.</source>
        <translation>此服务器要求登录，或更换令牌。</translation>
    </message>
    <message>
        <source>It has no tools.</source>
        <translation>它没有工具。</translation>
    </message>
    <message>
        <source>Not known yet. Test the server to list them.</source>
        <translation>尚不清楚。测试服务器即可列出。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message numerus="yes">
        <source>%1 answers, with %n tool(s).</source>
        <translation>
            <numerusform>%1 响应正常，有 %n 个工具。</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking where to sign in…</source>
        <translation>正在获取登录地址…</translation>
    </message>
    <message>
        <source>Finish signing in to %1 in your browser.</source>
        <translation>请在浏览器中完成 %1 的登录。</translation>
    </message>
    <message>
        <source>Open the page again</source>
        <translation>重新打开页面</translation>
    </message>
    <message>
        <source>Signed in to %1.</source>
        <translation>已登录 %1。</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Starts when needed</source>
        <translation>按需启动</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Needs a sign-in</source>
        <translation>需要登录</translation>
    </message>
</context>
<context>
    <name>bazilion::MemberList</name>
    <message>
        <source>This Team has no Agent yet. Spawn one to start a chat.</source>
        <translation>此团队还没有智能体。生成一个即可开始聊天。</translation>
    </message>
    <message>
        <source>Spawn Agent</source>
        <translation>生成智能体</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>They share the Team&apos;s folder.</source>
        <translation>成员共用团队文件夹。</translation>
    </message>
</context>
<context>
    <name>bazilion::MemberRow</name>
    <message>
        <source>Actions for %1</source>
        <translation>%1 的操作</translation>
    </message>
    <message>
        <source>from %1, revision %2</source>
        <translation>来自 %1，修订版 %2</translation>
    </message>
    <message>
        <source>from the Agent template %1</source>
        <translation>来自智能体模板 %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Move to another Team…</source>
        <translation>移到其他团队…</translation>
    </message>
    <message>
        <source>Unarchive</source>
        <translation>取消归档</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete %1 with its home, its transcripts and its waiting work? This cannot be undone.</source>
        <translation>删除 %1 及其私有文件、对话记录和等待中的工作？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message>
        <source>There is no other Team to move it to.</source>
        <translation>没有其他可移入的团队。</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>新建团队</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>It keeps its home and transcripts, and loses its edges here.</source>
        <translation>它会保留私有文件和对话记录，但失去在此团队的连线。</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>正在移动…</translation>
    </message>
</context>
<context>
    <name>bazilion::MemoryPage</name>
    <message>
        <source>Keep it out of git commits</source>
        <translation>不纳入 git 提交</translation>
    </message>
    <message>
        <source>Adds the folder to the project&apos;s .git/info/exclude, which only this computer reads.</source>
        <translation>将此文件夹加入项目的 .git/info/exclude，仅对本机生效。</translation>
    </message>
    <message>
        <source>In .team-memory/, since the project has a memory/ of its own</source>
        <translation>位于 .team-memory/，因为项目已有自己的 memory/</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>%1, kept out of git commits</source>
        <translation>%1，不纳入 git 提交</translation>
    </message>
</context>
<context>
    <name>bazilion::MindForm</name>
    <message>
        <source>provider:model</source>
        <translation>提供商:模型</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>极高</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理强度</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>人设</translation>
    </message>
    <message>
        <source>Markdown files that are read at the start of each turn.</source>
        <translation>每个轮次开始时读取的 Markdown 文件。</translation>
    </message>
    <message>
        <source>Values and way of working.</source>
        <translation>价值观和工作方式。</translation>
    </message>
    <message>
        <source>Name and role.</source>
        <translation>名字和角色。</translation>
    </message>
    <message>
        <source>Standing instructions.</source>
        <translation>长期指令。</translation>
    </message>
    <message>
        <source>Notes on tools.</source>
        <translation>工具说明。</translation>
    </message>
</context>
<context>
    <name>bazilion::ModelFactsForm</name>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>As input</source>
        <translation>同输入</translation>
    </message>
    <message>
        <source>Save this model</source>
        <translation>保存此模型</translation>
    </message>
    <message>
        <source>Forget my edits</source>
        <translation>清除我的修改</translation>
    </message>
    <message>
        <source>Context window and prices</source>
        <translation>上下文窗口和价格</translation>
    </message>
    <message>
        <source>They come from the server, else from the catalogue. Prices are US dollars for a million tokens.</source>
        <translation>数据来自服务器，否则取自模型目录。价格单位为美元/百万 Token。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Context window, in tokens</source>
        <translation>上下文窗口（Token）</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Cache read</source>
        <translation>缓存读取</translation>
    </message>
    <message>
        <source>Cache write</source>
        <translation>缓存写入</translation>
    </message>
    <message>
        <source>The context window</source>
        <translation>上下文窗口</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
</context>
<context>
    <name>bazilion::ModelStep</name>
    <message>
        <source>Models of the servers that were found</source>
        <translation>已发现的服务器上的模型</translation>
    </message>
    <message>
        <source>Enter an address</source>
        <translation>输入地址</translation>
    </message>
    <message>
        <source>A local server</source>
        <translation>本地服务器</translation>
    </message>
    <message>
        <source>Already running on this computer. No account or key is needed.</source>
        <translation>已在本机运行，无需账号或密钥。</translation>
    </message>
    <message>
        <source>An API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Use a hosted provider. The key is tested now and stored encrypted.</source>
        <translation>使用云端提供商。密钥会立即测试，并加密存储。</translation>
    </message>
    <message>
        <source>A model on this computer</source>
        <translation>本机模型</translation>
    </message>
    <message>
        <source>Download one or open a GGUF file. Bazilion runs it for you.</source>
        <translation>下载模型或打开 GGUF 文件，由 Bazilion 为你运行。</translation>
    </message>
    <message>
        <source>Continue anyway</source>
        <translation>仍然继续</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 has no model. Load one there.</source>
        <translation>%1 没有模型。请先在那里加载一个。</translation>
    </message>
    <message>
        <source>None answers on the usual ports.</source>
        <translation>常用端口上没有服务器响应。</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 个</translation>
    </message>
    <message>
        <source>No local model was found. Start its server and look again, enter its address, or choose another way.</source>
        <translation>未找到本地模型。请启动其服务器后重新查找、输入地址，或选择其他方式。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>bazilion::NewAgentPage</name>
    <message>
        <source>New Agent</source>
        <translation>新建智能体</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>reviewer</source>
        <translation>reviewer</translation>
    </message>
    <message>
        <source>Unique in its Team.</source>
        <translation>在团队内不能重名。</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>The Agent works in this Team&apos;s folder.</source>
        <translation>智能体在此团队的文件夹中工作。</translation>
    </message>
    <message>
        <source>Agent template</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>The Agent starts with a copy of its persona files.</source>
        <translation>智能体以该模板人设文件的副本为起点。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Leave it empty to use the template&apos;s.</source>
        <translation>留空则沿用模板的设置。</translation>
    </message>
    <message>
        <source>Create Agent</source>
        <translation>创建智能体</translation>
    </message>
    <message>
        <source>%1 (built in)</source>
        <translation>%1（内置）</translation>
    </message>
</context>
<context>
    <name>bazilion::NewTeamPage</name>
    <message>
        <source>Start from a Team Template</source>
        <translation>从团队模板开始</translation>
    </message>
    <message>
        <source>Agents and a policy that work together from the start.</source>
        <translation>现成的智能体和策略，一开始就能协作。</translation>
    </message>
    <message>
        <source>There is no Team Template.</source>
        <translation>没有团队模板。</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>新建团队</translation>
    </message>
    <message>
        <source>Or start empty</source>
        <translation>或从空白开始</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Storefront</source>
        <translation>网上商店</translation>
    </message>
    <message>
        <source>Create Team</source>
        <translation>创建团队</translation>
    </message>
    <message>
        <source>Give the Team a name.</source>
        <translation>请为团队命名。</translation>
    </message>
</context>
<context>
    <name>bazilion::Notice</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>bazilion::NotificationChoices</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The start of a message or a command, in desktop notifications</source>
        <translation>在桌面通知中显示消息或命令的开头</translation>
    </message>
</context>
<context>
    <name>bazilion::Notifier</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message numerus="yes">
        <source>%n decision(s) to make</source>
        <translation>
            <numerusform>%n 项待决定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reports from %n Agent(s)</source>
        <translation>
            <numerusform>来自 %n 个智能体的汇报</numerusform>
        </translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>发给 %1</translation>
    </message>
    <message>
        <source>To %1: %2</source>
        <translation>发给 %1：%2</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>%1 of %2 has reported</source>
        <translation>%2 的 %1 发来了汇报</translation>
    </message>
    <message>
        <source>Your decision was not carried out</source>
        <translation>你的决定未能执行</translation>
    </message>
</context>
<context>
    <name>bazilion::Page</name>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>bazilion::Palette</name>
    <message>
        <source>Search Agents, Teams, pages and actions</source>
        <translation>搜索智能体、团队、页面和操作</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>bazilion::PauseSwitch</name>
    <message>
        <source>Resume all Teams</source>
        <translation>恢复所有团队</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Cancels this Team&apos;s running turns, and starts none until you resume.</source>
        <translation>取消此团队运行中的轮次，恢复之前不再开始新轮次。</translation>
    </message>
    <message>
        <source>All Teams are paused. Messages and mail wait until you resume.</source>
        <translation>所有团队已暂停。消息和邮件会等到恢复后处理。</translation>
    </message>
    <message>
        <source>This Team is paused. Messages and mail wait until you resume.</source>
        <translation>此团队已暂停。消息和邮件会等到恢复后处理。</translation>
    </message>
    <message>
        <source>Discard what waits</source>
        <translation>丢弃等待中的内容</translation>
    </message>
    <message>
        <source>Resuming…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Pausing…</source>
        <translation>正在暂停…</translation>
    </message>
    <message>
        <source>Discard every message and mail that waits for this Team&apos;s Agents?</source>
        <translation>丢弃等待此团队智能体处理的所有消息和邮件？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Discarding…</source>
        <translation>正在丢弃…</translation>
    </message>
    <message>
        <source>Nothing was waiting.</source>
        <translation>没有等待中的内容。</translation>
    </message>
    <message>
        <source>Inputs discarded: %1.</source>
        <translation>已丢弃 %1 条输入。</translation>
    </message>
</context>
<context>
    <name>bazilion::PlacementField</name>
    <message>
        <source>It gets the edges that its Agent template names.</source>
        <translation>获得其智能体模板指定的连线。</translation>
    </message>
    <message>
        <source>As its template says</source>
        <translation>按模板设定</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>It talks both ways with you, with every member and with other Teams.</source>
        <translation>可与你、所有成员和其他团队双向通信。</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>Nobody can reach it, not even you, until you draw its edges in Policy.</source>
        <translation>在“策略”中为它画出连线之前，谁都无法联系它，包括你。</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>接入方式</translation>
    </message>
</context>
<context>
    <name>bazilion::PolicyStanding</name>
    <message>
        <source>Policy enforced · revision %1</source>
        <translation>策略执行中 · 修订版 %1</translation>
    </message>
    <message>
        <source>Not enforced · revision %1</source>
        <translation>未执行 · 修订版 %1</translation>
    </message>
</context>
<context>
    <name>bazilion::ProviderForm</name>
    <message>
        <source>my-server</source>
        <translation>my-server</translation>
    </message>
    <message>
        <source>Type a name, or list what the server has</source>
        <translation>输入名称，或列出服务器上的模型</translation>
    </message>
    <message>
        <source>The server&apos;s models</source>
        <translation>服务器上的模型</translation>
    </message>
    <message>
        <source>Agents may use this provider</source>
        <translation>允许智能体使用此提供商</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>列出模型</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Agents name a model as name:model.</source>
        <translation>智能体以“名称:模型”的形式指定模型。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>OpenAI Chat Completions, which most servers speak</source>
        <translation>OpenAI Chat Completions（多数服务器支持）</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>A stored key is forgotten if the address moves to another host.</source>
        <translation>如果地址改为其他主机，已存储的密钥会被清除。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models, separated by commas</source>
        <translation>模型（用英文逗号分隔）</translation>
    </message>
    <message>
        <source>Another address</source>
        <translation>其他地址</translation>
    </message>
    <message>
        <source>It is stored encrypted</source>
        <translation>将加密存储</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>仅在服务器要求时填写</translation>
    </message>
    <message>
        <source>None is stored</source>
        <translation>尚未存储</translation>
    </message>
    <message>
        <source>One is stored. Type another to replace it</source>
        <translation>已存储。输入新密钥可替换</translation>
    </message>
    <message>
        <source>It comes from the service&apos;s environment</source>
        <translation>来自服务的环境变量</translation>
    </message>
    <message>
        <source>The server names no model. Load one there, or type its name.</source>
        <translation>服务器未列出任何模型。请在那里加载一个，或输入模型名称。</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在询问服务器…</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理强度</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>%1 context</source>
        <translation>%1 上下文</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address, such as http://127.0.0.1:8080/v1.</source>
        <translation>请输入服务器地址，例如 http://127.0.0.1:8080/v1。</translation>
    </message>
    <message>
        <source>Pick one of the models, or type a name.</source>
        <translation>请选择一个模型，或输入名称。</translation>
    </message>
    <message>
        <source>There is already a provider named %1. Choose another name.</source>
        <translation>已有名为 %1 的提供商。请换一个名称。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Asking the model to call a tool. One that has to load may take a minute.</source>
        <translation>正在让模型调用工具。如需先加载模型，可能要等一分钟。</translation>
    </message>
    <message>
        <source>Test passed. %1 answered in %2 s and called a tool correctly.</source>
        <translation>测试通过。%1 在 %2 秒内作答，并正确调用了工具。</translation>
    </message>
    <message>
        <source>%1 answered in %2 s, but did not call its tool. Agents work through tools, so another model may serve better.</source>
        <translation>%1 在 %2 秒内作答，但没有调用工具。智能体靠工具工作，换一个模型可能更合适。</translation>
    </message>
</context>
<context>
    <name>bazilion::ProviderPage</name>
    <message>
        <source>Add a provider</source>
        <translation>添加提供商</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Download or remove models</source>
        <translation>下载或移除模型</translation>
    </message>
    <message>
        <source>Add provider</source>
        <translation>添加提供商</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save and test</source>
        <translation>保存并测试</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>清除密钥</translation>
    </message>
    <message>
        <source>Remove provider</source>
        <translation>移除提供商</translation>
    </message>
    <message>
        <source>Forget the stored key?</source>
        <translation>清除已存储的密钥？</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Remove this provider and its key? Agents that use it cannot answer until they get another model.</source>
        <translation>移除此提供商及其密钥？使用它的智能体在更换模型之前将无法回答。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>bazilion::ProvidersPage</name>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>The servers that your Agents think with.</source>
        <translation>智能体用来思考的服务器。</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>添加提供商</translation>
    </message>
    <message>
        <source>There is no provider yet, so Agents cannot answer.</source>
        <translation>还没有提供商，智能体无法回答。</translation>
    </message>
    <message>
        <source>Any model</source>
        <translation>任意模型</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n 个模型</numerusform>
        </translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>已停用</translation>
    </message>
</context>
<context>
    <name>bazilion::QuestionDetail</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待回答</translation>
    </message>
    <message>
        <source>Unless you answer, it goes on by itself %1.</source>
        <translation>若到期（%1）仍未回答，它将自行继续。</translation>
    </message>
    <message>
        <source>It no longer waits for an answer.</source>
        <translation>它已不再等待回答。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation>%1（推荐）</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Answer in your own words</source>
        <translation>自行填写回答</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb</comment>
        <translation>回答</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
</context>
<context>
    <name>bazilion::QueueView</name>
    <message numerus="yes">
        <source>%n more message(s) wait.</source>
        <translation>
            <numerusform>还有 %n 条消息在等待。</numerusform>
        </translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂扣</translation>
    </message>
    <message>
        <source>Your message waits for approval</source>
        <translation>你的消息正在等待审批</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Unread mail</source>
        <translation>未读邮件</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>继续上一轮次</translation>
    </message>
    <message>
        <source>Compact the conversation</source>
        <translation>压缩对话</translation>
    </message>
    <message>
        <source>Review the conversation for lessons</source>
        <translation>复盘对话，总结经验</translation>
    </message>
    <message>
        <source>Trigger: %1</source>
        <translation>触发器：%1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Edit this message</source>
        <translation>编辑此消息</translation>
    </message>
    <message>
        <source>Remove this message</source>
        <translation>移除此消息</translation>
    </message>
</context>
<context>
    <name>bazilion::ReadinessView</name>
    <message>
        <source>The sandbox is not ready.</source>
        <translation>沙箱未就绪。</translation>
    </message>
    <message>
        <source>Running a command in the sandbox…</source>
        <translation>正在沙箱中运行命令…</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 已就绪。</translation>
    </message>
    <message>
        <source>%1 is not ready, so protected turns cannot run.</source>
        <translation>%1 未就绪，受保护轮次无法运行。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Copy the remedy</source>
        <translation>复制解决办法</translation>
    </message>
</context>
<context>
    <name>bazilion::RemotePage</name>
    <message>
        <source>Show a sign-in code</source>
        <translation>显示登录码</translation>
    </message>
    <message>
        <source>What it is for, such as CI</source>
        <translation>用途，例如 CI</translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation>远程访问</translation>
    </message>
    <message>
        <source>The HTTP API and the phone page listen on this computer alone. To reach them from elsewhere, put a proxy such as Tailscale Serve in front, and give its address as the public origin.</source>
        <translation>HTTP API 和手机页面仅在本机监听。要从别处访问，请在前面加一层代理（如 Tailscale Serve），并把其地址设为公开地址。</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Sign-in code</source>
        <translation>登录码</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>手机</translation>
    </message>
    <message>
        <source>Chat, decide on approvals, answer questions and read results in its browser.</source>
        <translation>在手机浏览器中聊天、审批、回答问题和查看成果。</translation>
    </message>
    <message>
        <source>The code has expired.</source>
        <translation>登录码已过期。</translation>
    </message>
    <message>
        <source>Create a token</source>
        <translation>创建令牌</translation>
    </message>
    <message>
        <source>For 30 days</source>
        <translation>30 天</translation>
    </message>
    <message>
        <source>For a year</source>
        <translation>一年</translation>
    </message>
    <message>
        <source>Until revoked</source>
        <translation>直到吊销</translation>
    </message>
    <message>
        <source>The token&apos;s label</source>
        <translation>令牌的标签</translation>
    </message>
    <message>
        <source>The token&apos;s lifetime</source>
        <translation>令牌的有效期</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Whoever has one can direct your Agents and decide on approvals.</source>
        <translation>任何持有令牌的人都能指挥你的智能体并进行审批。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Off. Give it a port, such as 4321, to switch it on.</source>
        <translation>已关闭。设置端口（例如 4321）即可开启。</translation>
    </message>
    <message>
        <source>Listening at %1 for the proxy at %2. All chat is protected.</source>
        <translation>正在 %1 监听，供 %2 的代理使用。所有聊天均受保护。</translation>
    </message>
    <message>
        <source>Listening at %1. With no public origin, only this computer can connect.</source>
        <translation>正在 %1 监听。未设置公开地址，只有本机可以连接。</translation>
    </message>
    <message>
        <source>Scan it with the phone&apos;s camera. It works once, within 10 minutes.</source>
        <translation>请用手机相机扫描。10 分钟内有效，仅限使用一次。</translation>
    </message>
    <message>
        <source>It works once, within 10 minutes, and only in a browser on this computer. A phone needs the public origin.</source>
        <translation>10 分钟内有效，仅限在本机浏览器中使用一次。手机登录需要公开地址。</translation>
    </message>
    <message>
        <source>Making a code…</source>
        <translation>正在生成登录码…</translation>
    </message>
    <message>
        <source>The phone is signed in.</source>
        <translation>手机已登录。</translation>
    </message>
    <message>
        <source>No tokens yet.</source>
        <translation>还没有令牌。</translation>
    </message>
    <message>
        <source>Last used %1</source>
        <translation>上次使用：%1</translation>
    </message>
    <message>
        <source>Not used yet</source>
        <translation>尚未使用</translation>
    </message>
    <message>
        <source>Expired %1</source>
        <translation>已过期：%1</translation>
    </message>
    <message>
        <source>Expires %1</source>
        <translation>过期时间：%1</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>吊销</translation>
    </message>
    <message>
        <source>Revoke %1</source>
        <translation>吊销 %1</translation>
    </message>
    <message>
        <source>Revoke %1? Whatever uses it is signed out at once.</source>
        <translation>吊销 %1？使用它的设备和程序会立即退出登录。</translation>
    </message>
    <message>
        <source>Revoking…</source>
        <translation>正在吊销…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Copy it now. It is not shown again.
%1</source>
        <translation>请立即复制，之后不会再显示。
%1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>bazilion::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>成果</translation>
    </message>
    <message>
        <source>Open the conversation</source>
        <translation>打开对话</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Delete this file</source>
        <translation>删除此文件</translation>
    </message>
    <message>
        <source>The results could not be read</source>
        <translation>无法读取成果</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>还没有成果</translation>
    </message>
    <message>
        <source>Ask an Agent to deliver a file. It stays here as it was, whatever happens to its source.</source>
        <translation>可以让智能体交付文件。无论源文件如何变化，它都会原样保留在这里。</translation>
    </message>
    <message>
        <source>That file is not among the results. It may have been deleted.</source>
        <translation>成果中没有该文件。它可能已被删除。</translation>
    </message>
    <message>
        <source>From %1 %2</source>
        <translation>来自 %1 · %2</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The preview could not be read</source>
        <translation>无法读取预览</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Delete %1 from the results? This cannot be undone.</source>
        <translation>从成果中删除 %1？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>bazilion::RouteEdges</name>
    <message>
        <source>Show in policy</source>
        <translation>在策略中显示</translation>
    </message>
    <message>
        <source>Edges on this route</source>
        <translation>此路径上的连线</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1，修订版 %2</translation>
    </message>
    <message>
        <source>Approval required</source>
        <translation>需要审批</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>No edge</source>
        <translation>无连线</translation>
    </message>
</context>
<context>
    <name>bazilion::Router</name>
    <message>
        <source>There is no such page</source>
        <translation>页面不存在</translation>
    </message>
    <message>
        <source>Nothing is at %1. It may have been renamed or removed. Choose a page in the sidebar, or press Ctrl+K to search.</source>
        <translation>%1 没有内容，可能已被重命名或移除。请在侧边栏选择页面，或按 Ctrl+K 搜索。</translation>
    </message>
    <message>
        <source>Several Agents have this name</source>
        <translation>多个智能体使用此名称</translation>
    </message>
    <message>
        <source>Choose one in the sidebar, or name its Team: %1</source>
        <translation>请在侧边栏中选择一个，或指明其团队：%1</translation>
    </message>
</context>
<context>
    <name>bazilion::SandboxBanner</name>
    <message>
        <source>No sandbox is ready, so triggers, Telegram and teammates cannot run. Their work waits.</source>
        <translation>没有就绪的沙箱，触发器、Telegram 和队友无法运行，相关工作正在等待。</translation>
    </message>
    <message>
        <source>Set up a sandbox</source>
        <translation>设置沙箱</translation>
    </message>
</context>
<context>
    <name>bazilion::SandboxPage</name>
    <message>
        <source>Readiness</source>
        <translation>就绪状态</translation>
    </message>
    <message>
        <source>A protected turn runs its commands in a sandbox with no network, or not at all.</source>
        <translation>受保护轮次只在没有网络的沙箱中运行命令，否则就不运行。</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>A change applies from the next turn. Each Team can add its own toolchains.</source>
        <translation>更改从下一轮次起生效。每个团队可以添加自己的工具链。</translation>
    </message>
</context>
<context>
    <name>bazilion::SandboxStep</name>
    <message>
        <source>Commands run in a fresh container.</source>
        <translation>命令在全新的容器中运行。</translation>
    </message>
    <message>
        <source>Needs no engine or image, and uses this computer&apos;s own programs.</source>
        <translation>无需引擎或镜像，使用本机已有的程序。</translation>
    </message>
    <message>
        <source>Toolchain folders</source>
        <translation>工具链文件夹</translation>
    </message>
    <message>
        <source>A ticked folder is mounted read-only, for your project&apos;s tests.</source>
        <translation>勾选的文件夹会以只读方式挂载，供项目的测试使用。</translation>
    </message>
</context>
<context>
    <name>bazilion::ScheduleEditor</name>
    <message>
        <source>Days and time</source>
        <translation>星期和时间</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>This computer&apos;s</source>
        <translation>本机时区</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>每隔</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>Cron 表达式</translation>
    </message>
    <message>
        <source>Minute, hour, day of month, month, day of week; or @daily.</source>
        <translation>分、时、日、月、星期；或 @daily。</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>In this computer&apos;s time zone.</source>
        <translation>按本机时区。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Give the time as hours and minutes, such as 09:00 or 17:30.</source>
        <translation>请按时和分填写时间，例如 09:00 或 17:30。</translation>
    </message>
    <message>
        <source>Pick at least one day.</source>
        <translation>请至少选择一天。</translation>
    </message>
    <message>
        <source>Give the interval as a whole number, 1 or more.</source>
        <translation>间隔必须是不小于 1 的整数。</translation>
    </message>
    <message>
        <source>Give the date and time like this: %1.</source>
        <translation>请按此格式填写日期和时间：%1。</translation>
    </message>
    <message>
        <source>That time has passed. Pick a later one.</source>
        <translation>该时间已过。请选择更晚的时间。</translation>
    </message>
    <message>
        <source>By this computer&apos;s clock:</source>
        <translation>按本机时间：</translation>
    </message>
</context>
<context>
    <name>bazilion::SettingRow</name>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Dangerous commands</source>
        <translation>危险命令</translation>
    </message>
    <message>
        <source>Sandbox for your own chat</source>
        <translation>你的聊天所用的沙箱</translation>
    </message>
    <message>
        <source>Sandbox for protected work</source>
        <translation>受保护工作所用的沙箱</translation>
    </message>
    <message>
        <source>Docker image</source>
        <translation>Docker 镜像</translation>
    </message>
    <message>
        <source>Public origin</source>
        <translation>公开地址</translation>
    </message>
    <message>
        <source>Running turns</source>
        <translation>同时运行的轮次</translation>
    </message>
    <message>
        <source>Team Policy</source>
        <translation>团队策略</translation>
    </message>
    <message>
        <source>Depth of a mail chain</source>
        <translation>邮件链深度</translation>
    </message>
    <message>
        <source>Length of a mail chain</source>
        <translation>邮件链长度</translation>
    </message>
    <message>
        <source>Days to keep</source>
        <translation>保留天数</translation>
    </message>
    <message>
        <source>Size to keep</source>
        <translation>保留大小</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>空闲时间</translation>
    </message>
    <message>
        <source>HTTP port</source>
        <translation>HTTP 端口</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>浏览器</translation>
    </message>
    <message>
        <source>Private addresses</source>
        <translation>内网地址</translation>
    </message>
    <message>
        <source>Brave Search key</source>
        <translation>Brave Search 密钥</translation>
    </message>
    <message>
        <source>SearXNG address</source>
        <translation>SearXNG 地址</translation>
    </message>
    <message>
        <source>Firecrawl key</source>
        <translation>Firecrawl 密钥</translation>
    </message>
    <message>
        <source>Firecrawl address</source>
        <translation>Firecrawl 地址</translation>
    </message>
    <message>
        <source>Bot token</source>
        <translation>机器人令牌</translation>
    </message>
    <message>
        <source>Bot API server</source>
        <translation>Bot API 服务器</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Ask me first</source>
        <translation>先询问我</translation>
    </message>
    <message>
        <source>Set by %1 in the service&apos;s environment. Unset it and restart the service to change it here.</source>
        <translation>由服务的环境变量 %1 设定。取消该变量并重启服务后，才能在此更改。</translation>
    </message>
    <message>
        <source>Set. Type to replace it</source>
        <translation>已设置。输入新值可替换</translation>
    </message>
    <message>
        <source>Whether a dangerous command waits for your decision</source>
        <translation>危险命令是否等待你的决定</translation>
    </message>
    <message>
        <source>The sandbox of local turns</source>
        <translation>本地轮次所用的沙箱</translation>
    </message>
    <message>
        <source>The sandbox of protected turns</source>
        <translation>受保护轮次所用的沙箱</translation>
    </message>
    <message>
        <source>The Docker image of Teams that name none</source>
        <translation>未指定镜像的团队所用的 Docker 镜像</translation>
    </message>
    <message>
        <source>An https:// origin. While it is set, all chat is protected</source>
        <translation>一个 https:// 地址。设置后，所有聊天都受保护</translation>
    </message>
    <message>
        <source>How many turns may run at once</source>
        <translation>最多可以同时运行多少个轮次</translation>
    </message>
    <message>
        <source>Whether Team Policy is enforced</source>
        <translation>是否执行团队策略</translation>
    </message>
    <message>
        <source>How deep a chain of mail may go</source>
        <translation>邮件链最多可以有多深</translation>
    </message>
    <message>
        <source>How many messages a chain of mail may have</source>
        <translation>一条邮件链最多可以有多少条消息</translation>
    </message>
    <message>
        <source>For how many days a turn can be undone</source>
        <translation>轮次在多少天内可以撤销</translation>
    </message>
    <message>
        <source>How many MiB of changed files each Team keeps</source>
        <translation>每个团队保留多少 MiB 的已更改文件</translation>
    </message>
    <message>
        <source>Seconds after which an unused browser or MCP server stops</source>
        <translation>浏览器或 MCP 服务器闲置多少秒后停止</translation>
    </message>
    <message>
        <source>The port of the HTTP API, on this computer alone</source>
        <translation>HTTP API 的端口，仅限本机</translation>
    </message>
    <message>
        <source>Whether Agents get a browser while you chat with them</source>
        <translation>与你聊天时，智能体是否可以使用浏览器</translation>
    </message>
    <message>
        <source>Whether the browser and web_fetch may reach this computer and its network in local turns</source>
        <translation>在本地轮次中，浏览器和 web_fetch 是否可以访问本机及其所在网络</translation>
    </message>
    <message>
        <source>Lets web_search use Brave Search</source>
        <translation>让 web_search 使用 Brave Search</translation>
    </message>
    <message>
        <source>A SearXNG server for web_search, with its JSON format on</source>
        <translation>供 web_search 使用的 SearXNG 服务器，需开启 JSON 格式</translation>
    </message>
    <message>
        <source>Lets web_fetch hand pages that need scripts to Firecrawl</source>
        <translation>让 web_fetch 把需要脚本的页面交给 Firecrawl</translation>
    </message>
    <message>
        <source>The address of Firecrawl. A server of your own needs no key</source>
        <translation>Firecrawl 的地址。自建服务器无需密钥</translation>
    </message>
    <message>
        <source>The token of your Telegram bot</source>
        <translation>你的 Telegram 机器人的令牌</translation>
    </message>
    <message>
        <source>The address of Telegram&apos;s Bot API server</source>
        <translation>Telegram Bot API 服务器的地址</translation>
    </message>
</context>
<context>
    <name>bazilion::SettingsTab</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Local models</source>
        <translation>本地模型</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Browser Automation</source>
        <translation>浏览器自动化</translation>
    </message>
    <message>
        <source>MCP</source>
        <translation>MCP</translation>
    </message>
    <message>
        <source>Telegram</source>
        <translation>Telegram</translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation>远程访问</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
</context>
<context>
    <name>bazilion::SetupPage</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>What your Agents think with</source>
        <translation>智能体用什么思考</translation>
    </message>
    <message>
        <source>Pick a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Your Agents start with this one. Each can be given its own later.</source>
        <translation>智能体先使用这个模型，以后可以分别指定。</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Where the Team works</source>
        <translation>团队在哪里工作</translation>
    </message>
    <message>
        <source>Pick a project folder</source>
        <translation>选择项目文件夹</translation>
    </message>
    <message>
        <source>Your first Team works here. You can add more Teams later.</source>
        <translation>你的第一个团队在这里工作。以后可以添加更多团队。</translation>
    </message>
    <message>
        <source>Team Template</source>
        <translation>团队模板</translation>
    </message>
    <message>
        <source>Who is on the Team</source>
        <translation>团队里有谁</translation>
    </message>
    <message>
        <source>Pick a Team Template</source>
        <translation>选择团队模板</translation>
    </message>
    <message>
        <source>You chat with its lead, who hands work to the others along the Team&apos;s policy.</source>
        <translation>你与负责人聊天，它会按团队策略把工作交给其他成员。</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Where unattended work runs</source>
        <translation>无人值守的工作在哪里运行</translation>
    </message>
    <message>
        <source>Pick a sandbox</source>
        <translation>选择沙箱</translation>
    </message>
    <message>
        <source>Teammates and triggers need it. You can start chatting before it is ready.</source>
        <translation>队友和触发器需要沙箱。沙箱就绪之前，你也可以开始聊天。</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Keep the Team available</source>
        <translation>让团队随时待命</translation>
    </message>
    <message>
        <source>The service costs next to nothing while it rests.</source>
        <translation>服务空闲时几乎不占资源。</translation>
    </message>
    <message>
        <source>About two minutes. You can change all of this later in Settings.</source>
        <translation>大约需要两分钟。以后都可以在“设置”中更改。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Start chatting</source>
        <translation>开始聊天</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>A folder of its own</source>
        <translation>专用文件夹</translation>
    </message>
    <message>
        <source>Making your Team…</source>
        <translation>正在创建团队…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
</context>
<context>
    <name>bazilion::SharedTextEditor</name>
    <message>
        <source>The saved version</source>
        <translation>已保存的版本</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>两者都保留</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take this one</source>
        <translation>采用此版本</translation>
    </message>
    <message>
        <source>Adds the lines of this version that yours lacks.</source>
        <translation>把此版本中有而你的文本中没有的行添加进来。</translation>
    </message>
    <message>
        <source>Your next save replaces this version.</source>
        <translation>你下次保存时会替换此版本。</translation>
    </message>
    <message>
        <source>Replaces your text. Ctrl+Z brings it back.</source>
        <translation>替换你的文本。按 Ctrl+Z 可找回。</translation>
    </message>
    <message>
        <source>%1 saved this while you were editing</source>
        <translation>在你编辑期间，%1 保存了此内容</translation>
    </message>
    <message>
        <source>This was saved while you were editing</source>
        <translation>在你编辑期间，此内容已在别处保存</translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation>%1 / %2 字节</translation>
    </message>
    <message>
        <source>Too long: %1</source>
        <translation>过长：%1</translation>
    </message>
    <message>
        <source>Saved · %1</source>
        <translation>已保存 · %1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Not saved. Your text is kept. %1</source>
        <translation>未保存。你的文本已保留。%1</translation>
    </message>
</context>
<context>
    <name>bazilion::Sidebar</name>
    <message>
        <source>Attention</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Teams and Agents</source>
        <translation>团队和智能体</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Ctrl K</source>
        <translation>Ctrl K</translation>
    </message>
    <message>
        <source>Add a Team or an Agent</source>
        <translation>添加团队或智能体</translation>
    </message>
    <message>
        <source>New Agent</source>
        <translation>新建智能体</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>新建团队</translation>
    </message>
    <message>
        <source>Team from a template</source>
        <translation>从模板创建团队</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Add an Agent</source>
        <translation>添加智能体</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Connected · sandbox ready</source>
        <translation>已连接 · 沙箱就绪</translation>
    </message>
    <message>
        <source>Connected · no sandbox</source>
        <translation>已连接 · 无沙箱</translation>
    </message>
</context>
<context>
    <name>bazilion::SkillPicker</name>
    <message>
        <source>All installed skills</source>
        <translation>所有已安装的技能</translation>
    </message>
    <message>
        <source>Only those ticked here</source>
        <translation>仅此处勾选的技能</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Manage skills</source>
        <translation>管理技能</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>It is not installed.</source>
        <translation>未安装。</translation>
    </message>
    <message>
        <source>No skill is installed.</source>
        <translation>未安装任何技能。</translation>
    </message>
</context>
<context>
    <name>bazilion::SkillsPage</name>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>The skill&apos;s instructions</source>
        <translation>技能的指令</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Remove this skill</source>
        <translation>移除此技能</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>A zip file…</source>
        <translation>zip 文件…</translation>
    </message>
    <message>
        <source>Remove %1 and its files? No Agent will have it.</source>
        <translation>移除 %1 及其文件？所有智能体都将失去此技能。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The skills could not be read</source>
        <translation>无法读取技能</translation>
    </message>
    <message>
        <source>Does not load</source>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>Has warnings</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>No skills yet</source>
        <translation>还没有技能</translation>
    </message>
    <message>
        <source>A skill is a folder with a SKILL.md: instructions that an Agent reads when a task calls for them. Import a folder or a zip file.</source>
        <translation>技能是含有 SKILL.md 的文件夹，智能体会在任务需要时读取其中的指令。可导入文件夹或 zip 文件。</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>SKILL.md, line %1: %2</source>
        <translation>SKILL.md 第 %1 行：%2</translation>
    </message>
    <message>
        <source>No Agent gets it until that is mended.</source>
        <translation>修复之前，智能体无法使用它。</translation>
    </message>
    <message>
        <source>Import skills</source>
        <translation>导入技能</translation>
    </message>
    <message>
        <source>Zip files (*.zip);;All files (*)</source>
        <translation>Zip 文件 (*.zip);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>A skill of the same name is installed. Replace it?</source>
        <translation>已安装同名技能。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>Imported %1. Read the warnings before an Agent uses it.</source>
        <translation>已导入 %1。请在智能体使用它之前阅读警告。</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamPage</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Delete Team</source>
        <translation>删除团队</translation>
    </message>
    <message>
        <source>A linked project. Bazilion never deletes it.</source>
        <translation>关联的项目。Bazilion 绝不会删除它。</translation>
    </message>
    <message>
        <source>A folder of its own, which Bazilion keeps.</source>
        <translation>由 Bazilion 管理的专用文件夹。</translation>
    </message>
    <message>
        <source>Only an empty Team can be deleted. Move or delete its members first, the archived ones too.</source>
        <translation>只能删除空团队。请先移走或删除其成员，包括已归档的成员。</translation>
    </message>
    <message>
        <source>Delete this Team? The project&apos;s folder stays as it is.</source>
        <translation>删除此团队？项目文件夹保持不变。</translation>
    </message>
    <message>
        <source>Delete this Team, and its folder with every file in it?</source>
        <translation>删除此团队，以及它的文件夹和其中的所有文件？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Saved. git will see the Team&apos;s memory in this project.</source>
        <translation>已保存。git 会在此项目中看到团队的记忆。</translation>
    </message>
    <message>
        <source>Keep it out of git commits</source>
        <translation>不纳入 git 提交</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamSandboxPage</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation>保存并运行</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>What the sandbox holds</source>
        <translation>沙箱的内容</translation>
    </message>
    <message>
        <source>It has no network, so a project&apos;s tools have to be inside.</source>
        <translation>沙箱没有网络，项目所需的工具必须已在其中。</translation>
    </message>
    <message>
        <source>Docker image</source>
        <translation>Docker 镜像</translation>
    </message>
    <message>
        <source>Leave it empty to use the default. Bubblewrap uses no image.</source>
        <translation>留空则使用默认值。Bubblewrap 不使用镜像。</translation>
    </message>
    <message>
        <source>Toolchain folders</source>
        <translation>工具链文件夹</translation>
    </message>
    <message>
        <source>Ticked folders are mounted read-only.</source>
        <translation>勾选的文件夹以只读方式挂载。</translation>
    </message>
    <message>
        <source>Another folder, such as /opt/node</source>
        <translation>其他文件夹，例如 /opt/node</translation>
    </message>
    <message>
        <source>Another toolchain folder</source>
        <translation>其他工具链文件夹</translation>
    </message>
    <message>
        <source>Try a command</source>
        <translation>试运行命令</translation>
    </message>
    <message>
        <source>Run the project&apos;s tests as an Agent would in a protected turn.</source>
        <translation>像智能体在受保护轮次中那样运行项目的测试。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Name a folder that exists, or find it with Browse.</source>
        <translation>请填写已存在的文件夹，或点击“浏览”查找。</translation>
    </message>
    <message>
        <source>Running in the sandbox…</source>
        <translation>正在沙箱中运行…</translation>
    </message>
    <message>
        <source>The sandbox works. Type a command to try it there.</source>
        <translation>沙箱运行正常。输入命令即可试运行。</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>已结束，退出码为 %1。</translation>
    </message>
    <message>
        <source>It ran out of time.</source>
        <translation>运行超时。</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamSource</name>
    <message>
        <source>Compare with source</source>
        <translation>与来源比较</translation>
    </message>
    <message>
        <source>Open template</source>
        <translation>打开模板</translation>
    </message>
    <message>
        <source>Save as template</source>
        <translation>另存为模板</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1，修订版 %2</translation>
    </message>
    <message>
        <source>No member came from a Team Template. Save this Team as one to use it again.</source>
        <translation>没有成员来自团队模板。将此团队另存为模板即可重复使用。</translation>
    </message>
    <message>
        <source>Spawned from %1.</source>
        <translation>由 %1 生成。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Its members and edges are as they were spawned.</source>
        <translation>成员和连线与生成时一致。</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamStep</name>
    <message>
        <source>One Agent</source>
        <translation>单个智能体</translation>
    </message>
    <message>
        <source>It works alone, and chat with it needs no sandbox.</source>
        <translation>它独自工作，与它聊天无需沙箱。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Daily budget</source>
        <translation>每日预算</translation>
    </message>
    <message>
        <source>At either limit the Team&apos;s work is parked until midnight. An empty field is no limit.</source>
        <translation>达到任一上限后，团队的工作会搁置到午夜。留空表示不限。</translation>
    </message>
    <message>
        <source>Give the Agent a name.</source>
        <translation>请为智能体命名。</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamTab</name>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成果</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Spawn Agent</source>
        <translation>生成智能体</translation>
    </message>
</context>
<context>
    <name>bazilion::TelegramPage</name>
    <message>
        <source>Show a pairing code</source>
        <translation>显示配对码</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>取消配对</translation>
    </message>
    <message>
        <source>1. Make a bot</source>
        <translation>1. 创建机器人</translation>
    </message>
    <message>
        <source>In Telegram, send /newbot to @BotFather, and paste the token that it answers with.</source>
        <translation>在 Telegram 中向 @BotFather 发送 /newbot，然后粘贴它回复的令牌。</translation>
    </message>
    <message>
        <source>3. Pick your Agents</source>
        <translation>3. 选择智能体</translation>
    </message>
    <message>
        <source>In the private chat, send /talk. For a topic per Agent, make the bot an administrator of a group with Topics, and send /topics there. Its members read along. Every turn is protected.</source>
        <translation>在私聊中发送 /talk。如需每个智能体一个话题，请将机器人设为已开启“话题”的群组的管理员，并在群组中发送 /topics。群成员都能看到内容。所有轮次均受保护。</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>正在询问服务…</translation>
    </message>
    <message>
        <source>2. Pair your account</source>
        <translation>2. 配对你的账号</translation>
    </message>
    <message>
        <source>The bot hears one account, and ignores everyone else.</source>
        <translation>机器人只听从一个账号，忽略其他所有人。</translation>
    </message>
    <message>
        <source>Open the link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>Scan this with your phone, or send the bot this code:</source>
        <translation>用手机扫描，或向机器人发送此配对码：</translation>
    </message>
    <message>
        <source>Making a code…</source>
        <translation>正在生成登录码…</translation>
    </message>
    <message>
        <source>The bot forgets you, its chats and the messages that wait to be sent.</source>
        <translation>机器人将清除你的配对、它的聊天以及待发送的消息。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Chat with your Agents, and decide on what waits, from your phone.</source>
        <translation>在手机上与智能体聊天，并处理等待中的事项。</translation>
    </message>
    <message>
        <source>Telegram is paused. Nothing is received or sent.</source>
        <translation>Telegram 已暂停，不会收发任何消息。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>@%1 is online.</source>
        <translation>@%1 已在线。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>In the outbox: %1.</source>
        <translation>发件箱中有 %1 条。</translation>
    </message>
    <message>
        <source>Paired with %1, %2.</source>
        <translation>已与 %1 配对（%2）。</translation>
    </message>
    <message>
        <source>Nobody is paired yet.</source>
        <translation>尚未配对。</translation>
    </message>
    <message>
        <source>It works once, until %1. Whoever sends it becomes the owner.</source>
        <translation>仅限使用一次，有效期至 %1。谁发送它，谁就成为所有者。</translation>
    </message>
    <message>
        <source>Private chat</source>
        <translation>私聊</translation>
    </message>
    <message>
        <source>A topic in %1</source>
        <translation>%1 中的话题</translation>
    </message>
</context>
<context>
    <name>bazilion::TemplatePage</name>
    <message>
        <source>Code reviewer</source>
        <translation>代码审查员</translation>
    </message>
    <message>
        <source>New Agent template</source>
        <translation>新建智能体模板</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Create template</source>
        <translation>创建模板</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>SOUL.md and IDENTITY.md get a default if you leave them empty.</source>
        <translation>SOUL.md 和 IDENTITY.md 留空时使用默认内容。</translation>
    </message>
    <message>
        <source>Agents that were made from this template do not follow its changes.</source>
        <translation>已由此模板创建的智能体不会随模板更改。</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>That of the default template</source>
        <translation>与默认模板相同</translation>
    </message>
    <message>
        <source>Undo all edits</source>
        <translation>撤销所有修改</translation>
    </message>
    <message>
        <source>Delete template</source>
        <translation>删除模板</translation>
    </message>
    <message>
        <source>Give the template a name.</source>
        <translation>请为模板命名。</translation>
    </message>
    <message>
        <source>Return this template to how it came? Agents that were made from it stay as they are.</source>
        <translation>将此模板还原为初始状态？由它创建的智能体保持不变。</translation>
    </message>
    <message>
        <source>Delete this template and its files? Agents that were made from it stay.</source>
        <translation>删除此模板及其文件？由它创建的智能体会保留。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>bazilion::TemplatesPage</name>
    <message>
        <source>Agent templates</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>A model and a persona that new Agents start from.</source>
        <translation>新智能体的初始模型和人设。</translation>
    </message>
    <message>
        <source>New template</source>
        <translation>新建模板</translation>
    </message>
    <message>
        <source>There is no Agent template yet.</source>
        <translation>还没有智能体模板。</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>The members of the built-in Team Templates. You can edit them, and undo that.</source>
        <translation>内置团队模板的成员。你可以修改它们，也可以撤销修改。</translation>
    </message>
    <message>
        <source>There is no built-in template.</source>
        <translation>没有内置模板。</translation>
    </message>
</context>
<context>
    <name>bazilion::TemplatesTab</name>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Agent templates</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>Team Templates</source>
        <translation>团队模板</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
</context>
<context>
    <name>bazilion::TextView</name>
    <message>
        <source>Image, not loaded: %1</source>
        <translation>图片（未加载）：%1</translation>
    </message>
</context>
<context>
    <name>bazilion::ToolchainList</name>
    <message>
        <source>No toolchain folder was found in your home folder.</source>
        <translation>在你的主文件夹中未找到工具链文件夹。</translation>
    </message>
</context>
<context>
    <name>bazilion::ToolsPage</name>
    <message>
        <source>Sandbox settings</source>
        <translation>沙箱设置</translation>
    </message>
    <message>
        <source>What this Agent can touch</source>
        <translation>此智能体能接触什么</translation>
    </message>
    <message>
        <source>How a turn starts decides its tools, and where its commands run.</source>
        <translation>轮次的发起方式决定了可用的工具和命令的运行位置。</translation>
    </message>
    <message>
        <source>Integrations</source>
        <translation>集成</translation>
    </message>
    <message>
        <source>Which MCP servers and tools it gets when you chat.</source>
        <translation>你与它聊天时，它可以使用哪些 MCP 服务器和工具。</translation>
    </message>
    <message>
        <source>Reading the tools…</source>
        <translation>正在读取工具…</translation>
    </message>
    <message>
        <source>When you chat</source>
        <translation>与你聊天时</translation>
    </message>
    <message>
        <source>From Telegram</source>
        <translation>来自 Telegram</translation>
    </message>
    <message>
        <source>Unattended work</source>
        <translation>无人值守的工作</translation>
    </message>
    <message>
        <source>Credentials: %1</source>
        <translation>凭据：%1</translation>
    </message>
    <message>
        <source>%1, offered</source>
        <translation>%1，可用</translation>
    </message>
    <message>
        <source>%1, not offered</source>
        <translation>%1，不可用</translation>
    </message>
</context>
<context>
    <name>bazilion::Transcript</name>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
</context>
<context>
    <name>bazilion::TrayIcon</name>
    <message>
        <source>Not connected to the service</source>
        <translation>未连接到服务</translation>
    </message>
    <message>
        <source>All Teams are paused</source>
        <translation>所有团队已暂停</translation>
    </message>
    <message>
        <source>No Agent is working</source>
        <translation>没有智能体在工作</translation>
    </message>
    <message numerus="yes">
        <source>%n Agent(s) working</source>
        <translation>
            <numerusform>%n 个智能体正在工作</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more in Attention</source>
        <translation>“待处理”中还有 %1 项</translation>
    </message>
    <message>
        <source>Start the service</source>
        <translation>启动服务</translation>
    </message>
    <message>
        <source>Pause all Teams</source>
        <translation>暂停所有团队</translation>
    </message>
    <message>
        <source>Resume all Teams</source>
        <translation>恢复所有团队</translation>
    </message>
    <message>
        <source>Open Bazilion</source>
        <translation>打开 Bazilion</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) for your attention</source>
        <translation>
            <numerusform>%n 项等你处理</numerusform>
        </translation>
    </message>
    <message>
        <source>The Teams were not paused</source>
        <translation>未能暂停团队</translation>
    </message>
    <message>
        <source>The Teams were not resumed</source>
        <translation>未能恢复团队</translation>
    </message>
</context>
<context>
    <name>bazilion::TriggerFormPage</name>
    <message>
        <source>Send its reply to Telegram too</source>
        <translation>同时将回复发送到 Telegram</translation>
    </message>
    <message>
        <source>Create trigger</source>
        <translation>创建触发器</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>新建触发器</translation>
    </message>
    <message>
        <source>Edit trigger</source>
        <translation>编辑触发器</translation>
    </message>
    <message>
        <source>Summarise yesterday&apos;s commits, and tell me what needs a look.</source>
        <translation>总结昨天的提交，并告诉我哪些需要关注。</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Each time starts a new conversation, in a protected turn. A reply of NO_REPLY stays silent.</source>
        <translation>每次触发都会在受保护轮次中开始新对话。回复为 NO_REPLY 时不会提醒。</translation>
    </message>
    <message>
        <source>There is no such trigger. It may have been deleted.</source>
        <translation>此触发器不存在。它可能已被删除。</translation>
    </message>
    <message>
        <source>Write the message that the Agent gets each time.</source>
        <translation>请填写每次发给智能体的消息。</translation>
    </message>
</context>
<context>
    <name>bazilion::TriggersPage</name>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>新建触发器</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>立即运行</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Delete this trigger</source>
        <translation>删除此触发器</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Delete this trigger and its history? Its conversations stay.</source>
        <translation>删除此触发器及其历史？它的对话会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The triggers could not be read</source>
        <translation>无法读取触发器</translation>
    </message>
    <message>
        <source>Next time: %1</source>
        <translation>下次：%1</translation>
    </message>
    <message>
        <source>Its time has passed</source>
        <translation>时间已过</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>No triggers yet</source>
        <translation>还没有触发器</translation>
    </message>
    <message>
        <source>A trigger sends this Agent a message on a schedule, also while this window is closed.</source>
        <translation>触发器按计划向此智能体发送消息，即使此窗口已关闭。</translation>
    </message>
    <message>
        <source>%1 · Replies go to Telegram too</source>
        <translation>%1 · 回复同时发送到 Telegram</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>It has not fired yet.</source>
        <translation>尚未触发过。</translation>
    </message>
    <message>
        <source>Held for approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>for %1 due times</source>
        <translation>合并了 %1 次触发</translation>
    </message>
    <message>
        <source>%1 tries</source>
        <translation>尝试了 %1 次</translation>
    </message>
</context>
<context>
    <name>bazilion::TurnBadge</name>
    <message>
        <source>Protected turn</source>
        <translation>受保护轮次</translation>
    </message>
    <message>
        <source>Local turn</source>
        <translation>本地轮次</translation>
    </message>
    <message>
        <source>Commands run on this computer, with your rights.</source>
        <translation>命令以你的权限在本机运行。</translation>
    </message>
    <message>
        <source>Commands run in the %1 sandbox.</source>
        <translation>命令在 %1 沙箱中运行。</translation>
    </message>
</context>
<context>
    <name>bazilion::UsageChart</name>
    <message>
        <source>Chart of each day&apos;s usage</source>
        <translation>每日用量图表</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
</context>
<context>
    <name>bazilion::UsageView</name>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Usage of the last 30 days</source>
        <translation>最近 30 天的用量</translation>
    </message>
    <message>
        <source>No model has been called in the last 30 days.</source>
        <translation>最近 30 天没有调用过模型。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>按天</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>%1 tokens are of models with no price, and are not in the cost.</source>
        <translation>有 %1 Token 来自未设价格的模型，未计入费用。</translation>
    </message>
    <message>
        <source>%1 tokens are estimates, since their server gave no count or a wrong one.</source>
        <translation>有 %1 Token 为估算值，因为服务器未提供计数或计数有误。</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n 次调用</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Token</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Canvas</name>
    <message>
        <source>Graph</source>
        <translation>关系图</translation>
    </message>
    <message>
        <source>N selects the next node and E the next edge. The matrix shows the same edges as a table.</source>
        <translation>按 N 选择下一个节点，按 E 选择下一条连线。矩阵以表格形式显示相同的连线。</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignFromTeamPage</name>
    <message>
        <source>Each Agent becomes a slot with its name, model and reasoning, and each saved edge keeps its posture. Conversations, memory and edits to an Agent&apos;s own files stay with the Team.</source>
        <translation>每个智能体会成为一个席位，保留名称、模型和推理强度；每条已保存的连线保留其放行方式。对话、记忆以及对智能体私有文件的修改仍留在团队中。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save as a Team Template</source>
        <translation>另存为团队模板</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>另存为模板</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignListPage</name>
    <message>
        <source>Team Templates</source>
        <translation>团队模板</translation>
    </message>
    <message>
        <source>A roster and its policy, ready to spawn as a Team.</source>
        <translation>一份名册及其策略，可直接生成团队。</translation>
    </message>
    <message>
        <source>New Team Template</source>
        <translation>新建团队模板</translation>
    </message>
    <message>
        <source>There is no Team Template yet.</source>
        <translation>还没有团队模板。</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>Built in · %1</source>
        <translation>内置 · %1</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>导入文件…</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignPage</name>
    <message>
        <source>Roster</source>
        <translation>名册</translation>
    </message>
    <message>
        <source>Drag an Agent template here, or double-click one, to make the first slot.</source>
        <translation>将智能体模板拖到这里，或双击一个模板，创建第一个席位。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>With its Agent templates…</source>
        <translation>包含智能体模板…</translation>
    </message>
    <message>
        <source>Roster and policy alone…</source>
        <translation>仅名册和策略…</translation>
    </message>
    <message>
        <source>More about the Team Template</source>
        <translation>更多团队模板操作</translation>
    </message>
    <message>
        <source>Roster and policy</source>
        <translation>名册和策略</translation>
    </message>
    <message>
        <source>Name and starting context</source>
        <translation>名称和初始上下文</translation>
    </message>
    <message>
        <source>Spawned Teams</source>
        <translation>已生成的团队</translation>
    </message>
    <message>
        <source>Product team</source>
        <translation>产品团队</translation>
    </message>
    <message>
        <source>Starting USER.md</source>
        <translation>初始 USER.md</translation>
    </message>
    <message>
        <source>What a new Team&apos;s Agents know about you and the project from their first turn.</source>
        <translation>新团队的智能体从第一个轮次起就知道的、关于你和项目的信息。</translation>
    </message>
    <message>
        <source>%L1 bytes. Shorten it to %L2 to save it.</source>
        <translation>%L1 字节。缩短到 %L2 字节才能保存。</translation>
    </message>
    <message>
        <source>%L1 of %L2 bytes</source>
        <translation>%L1 / %L2 字节</translation>
    </message>
    <message>
        <source>Later edits to this template do not reach them.</source>
        <translation>以后对此模板的修改不会影响它们。</translation>
    </message>
    <message>
        <source>No Team has been spawned from it.</source>
        <translation>尚未由它生成任何团队。</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>New Team Template</source>
        <translation>新建团队模板</translation>
    </message>
    <message>
        <source>Team Templates</source>
        <translation>团队模板</translation>
    </message>
    <message numerus="yes">
        <source>%n Agent(s)</source>
        <translation>
            <numerusform>%n 个智能体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n 条连线</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with approval</source>
        <translation>%1 条需要审批</translation>
    </message>
    <message>
        <source>No unsaved changes</source>
        <translation>没有未保存的更改</translation>
    </message>
    <message>
        <source>Spawn revision %1…</source>
        <translation>用修订版 %1 生成…</translation>
    </message>
    <message>
        <source>Clone…</source>
        <translation>克隆…</translation>
    </message>
    <message>
        <source>Import a file as a revision…</source>
        <translation>将文件导入为修订版…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Export the saved Team Template</source>
        <translation>导出已保存的团队模板</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>克隆</translation>
    </message>
    <message>
        <source>The copy starts from the saved revision, and has a history of its own.</source>
        <translation>副本以已保存的修订版为起点，并有自己的历史。</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Delete this Team Template with its history? Teams that were spawned from it stay.</source>
        <translation>删除此团队模板及其历史？由它生成的团队会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignStore</name>
    <message>
        <source>Give the Team Template a name.</source>
        <translation>请为团队模板命名。</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Editor</name>
    <message>
        <source>Roster</source>
        <translation>名册</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>As it was saved</source>
        <translation>保存时的状态</translation>
    </message>
    <message>
        <source>As a change from revision %1</source>
        <translation>相对于修订版 %1 的更改</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>返回编辑</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation>已在别处更改</translation>
    </message>
    <message>
        <source>Your draft of revision %1 is kept</source>
        <translation>你基于修订版 %1 的草稿已保留</translation>
    </message>
    <message>
        <source>Apply over revision %1…</source>
        <translation>应用到修订版 %1…</translation>
    </message>
    <message>
        <source>Unsaved draft</source>
        <translation>未保存的草稿</translation>
    </message>
    <message>
        <source>It is kept until the service is back</source>
        <translation>草稿会保留到服务恢复</translation>
    </message>
    <message>
        <source>%1 since revision %2</source>
        <translation>自修订版 %2 以来：%1</translation>
    </message>
    <message>
        <source>Review and save</source>
        <translation>检查并保存</translation>
    </message>
    <message>
        <source>The graph cannot be read</source>
        <translation>无法读取关系图</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The positions were not stored. %1</source>
        <translation>位置未保存。%1</translation>
    </message>
    <message>
        <source>Save as revision %1</source>
        <translation>保存为修订版 %1</translation>
    </message>
    <message>
        <source>Teams that were spawned from it stay as they are.</source>
        <translation>由它生成的团队保持不变。</translation>
    </message>
    <message>
        <source>It applies at once, also to mail that is still unread.</source>
        <translation>立即生效，对尚未读取的邮件同样适用。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Revision %1 was saved elsewhere</source>
        <translation>修订版 %1 已在别处保存</translation>
    </message>
    <message>
        <source>Your draft is kept. Applying it makes its edits over revision %1, and saves nothing yet. Where both changed the same thing, your draft counts.</source>
        <translation>你的草稿已保留。应用草稿会把其中的修改叠加到修订版 %1 上，但暂不保存。双方更改了同一处时，以你的草稿为准。</translation>
    </message>
    <message>
        <source>What changed since revision %1</source>
        <translation>自修订版 %1 以来的更改</translation>
    </message>
    <message>
        <source>What your draft would then change</source>
        <translation>你的草稿随后将做的更改</translation>
    </message>
    <message>
        <source>Apply the draft</source>
        <translation>应用草稿</translation>
    </message>
    <message>
        <source>It comes back as revision %1, and the history stays.</source>
        <translation>它将还原为修订版 %1，历史会保留。</translation>
    </message>
    <message>
        <source>Edges of Agents that have left the Team are left out.</source>
        <translation>不包含已离开团队的智能体的连线。</translation>
    </message>
    <message>
        <source>Restore revision %1</source>
        <translation>还原修订版 %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Gestures</name>
    <message>
        <source>Drag to another node to make an edge. With Shift, it requires approval.</source>
        <translation>拖到另一个节点即可创建连线。按住 Shift 则该连线需要审批。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Require approval</source>
        <translation>需要审批</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>自动排列</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::HeldCard</name>
    <message>
        <source>Approve once</source>
        <translation>批准一次</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>1 of %1</source>
        <translation>第 1 项，共 %1 项</translation>
    </message>
    <message>
        <source>A request to continue.</source>
        <translation>请求继续。</translation>
    </message>
    <message>
        <source>Read it all</source>
        <translation>阅读全文</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::HistoryPanel</name>
    <message>
        <source>Revisions</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>Close the history</source>
        <translation>关闭历史</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>已创建</translation>
    </message>
    <message>
        <source>Created from %1</source>
        <translation>由 %1 创建</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Restored revision %1</source>
        <translation>还原了修订版 %1</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Spawned %1</source>
        <translation>生成了 %1</translation>
    </message>
    <message>
        <source>Spawned from %1</source>
        <translation>由 %1 生成</translation>
    </message>
    <message>
        <source>%1 moved in</source>
        <translation>%1 已移入</translation>
    </message>
    <message>
        <source>%1 moved out</source>
        <translation>%1 已移出</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>删除了 %1</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>添加了 %1</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>移除了 %1</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>更改了 %1</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>Revision %1 (current)</source>
        <translation>修订版 %1（当前）</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Legend</name>
    <message>
        <source>A allows · R requires approval · Delete removes</source>
        <translation>A 允许 · R 需要审批 · Delete 移除</translation>
    </message>
    <message>
        <source>%1 · Space or a double click cycles</source>
        <translation>%1 · 空格或双击切换</translation>
    </message>
    <message>
        <source>In this draft</source>
        <translation>草稿中的更改</translation>
    </message>
    <message>
        <source>Drag from a handle to make an edge</source>
        <translation>从连接点拖动即可创建连线</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::LiveOverlay</name>
    <message>
        <source>Decide on what it holds</source>
        <translation>处理暂扣的内容</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Matrix</name>
    <message>
        <source>No route</source>
        <translation>无路径</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Rows send and columns receive. A allows, R requires approval, Delete removes, and Space goes through the three.</source>
        <translation>行是发送方，列是接收方。按 A 允许，按 R 要求审批，按 Delete 移除，按空格在三者间切换。</translation>
    </message>
    <message>
        <source>From ↓   To →</source>
        <translation>发送方 ↓   接收方 →</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Model</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::PolicyPage</name>
    <message>
        <source>More about the policy</source>
        <translation>更多策略操作</translation>
    </message>
    <message>
        <source>Export the policy…</source>
        <translation>导出策略…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Export the policy</source>
        <translation>导出策略</translation>
    </message>
    <message>
        <source>Import a policy…</source>
        <translation>导入策略…</translation>
    </message>
    <message>
        <source>Import a policy</source>
        <translation>导入策略</translation>
    </message>
    <message>
        <source>Compare with its template…</source>
        <translation>与模板比较…</translation>
    </message>
    <message>
        <source>Save this Team as a template…</source>
        <translation>将此团队另存为模板…</translation>
    </message>
    <message>
        <source>Enforcement is off: no edge is consulted, and every message passes.</source>
        <translation>策略执行已关闭：不检查任何连线，所有消息都会放行。</translation>
    </message>
    <message>
        <source>The service&apos;s environment sets %1. Restart the service without it.</source>
        <translation>服务的环境中设置了 %1。请去掉它后重启服务。</translation>
    </message>
    <message>
        <source>Turn it on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Turning it on…</source>
        <translation>正在开启…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Compared with its template</source>
        <translation>与模板的比较</translation>
    </message>
    <message>
        <source>How the saved Team differs from what was spawned.</source>
        <translation>已保存的团队与生成时的差异。</translation>
    </message>
    <message>
        <source>The file&apos;s edges replace those of revision %1.</source>
        <translation>文件中的连线将替换修订版 %1 的连线。</translation>
    </message>
    <message>
        <source>The file was made from another revision, so it may undo later changes.</source>
        <translation>此文件基于另一个修订版，可能会撤销之后的更改。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>This Team has no Agent yet.
Spawn one, and connect it here.</source>
        <translation>此团队还没有智能体。
请先生成一个，再到这里连线。</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::PolicyStore</name>
    <message>
        <source>%1 (left)</source>
        <translation>%1（已离开）</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::ReplayPanel</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Change an edge to see which attempts would have been decided differently.</source>
        <translation>更改一条连线，看看哪些通信尝试会得到不同的判定。</translation>
    </message>
    <message>
        <source>There was no attempt in the last 7 days to decide again.</source>
        <translation>最近 7 天没有可重新判定的通信尝试。</translation>
    </message>
    <message numerus="yes">
        <source>This draft decides %1 of %n attempt(s) differently.</source>
        <translation>
            <numerusform>在 %n 次尝试中，此草稿对 %1 次的判定不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1 次</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>还有 %1 条。</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::RosterPanel</name>
    <message>
        <source>Roster</source>
        <translation>名册</translation>
    </message>
    <message>
        <source>Drop an Agent template here</source>
        <translation>将智能体模板拖放到这里</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Agent templates</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>No Agent template matches.</source>
        <translation>没有匹配的智能体模板。</translation>
    </message>
    <message>
        <source>Alt and the arrow keys move a slot, and Delete removes it.</source>
        <translation>按 Alt 加方向键移动席位，按 Delete 移除。</translation>
    </message>
    <message>
        <source>Enter adds one to the roster.</source>
        <translation>按 Enter 添加到名册。</translation>
    </message>
    <message>
        <source>Filter the Agent templates</source>
        <translation>筛选智能体模板</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>添加席位</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message numerus="yes">
        <source>%n override(s)</source>
        <translation>
            <numerusform>%n 项自定义</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation>
            <numerusform>%n 个席位</numerusform>
        </translation>
    </message>
    <message>
        <source>A roster holds at most %1 slots. Remove one first.</source>
        <translation>名册最多有 %1 个席位。请先移除一个。</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::RoutePanel</name>
    <message>
        <source>Check a route</source>
        <translation>检查路径</translation>
    </message>
    <message>
        <source>From</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>To</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Held for approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>No edge</source>
        <translation>无连线</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>审批</translation>
    </message>
    <message>
        <source>That holds once enforcement is on. Until then it passes.</source>
        <translation>开启策略执行后才会如此。在此之前，消息都会放行。</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Scene</name>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>席位 %1</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>%1 · added</source>
        <translation>%1 · 已添加</translation>
    </message>
    <message>
        <source>%1 · changed</source>
        <translation>%1 · 已更改</translation>
    </message>
    <message>
        <source>Agents of other Teams</source>
        <translation>其他团队的智能体</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>暂扣 %1</translation>
    </message>
    <message>
        <source>%1 blocked</source>
        <translation>拦截 %1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>审批</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::SelectionPanel</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Connect them all</source>
        <translation>全部互连</translation>
    </message>
    <message>
        <source>Choose a recipient</source>
        <translation>选择接收方</translation>
    </message>
    <message>
        <source>Add an edge to</source>
        <translation>添加连线到</translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n 条连线</numerusform>
        </translation>
    </message>
    <message>
        <source>Select an edge or a node to change it. Shift and a drag select several.</source>
        <translation>选择连线或节点进行更改。按住 Shift 拖动可多选。</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1 项</translation>
    </message>
    <message>
        <source>A posture applies to every selected edge.</source>
        <translation>放行方式会应用于所有选中的连线。</translation>
    </message>
    <message>
        <source>Select the opposite edge</source>
        <translation>选择反向连线</translation>
    </message>
    <message>
        <source>Add the opposite edge</source>
        <translation>添加反向连线</translation>
    </message>
    <message>
        <source>Drag one to move them all.</source>
        <translation>拖动其中一个即可全部移动。</translation>
    </message>
    <message>
        <source>What you write to %1</source>
        <translation>你发给 %1 的消息</translation>
    </message>
    <message>
        <source>What %1 writes to you</source>
        <translation>%1 发给你的消息</translation>
    </message>
    <message>
        <source>Mail from other Teams to %1</source>
        <translation>其他团队发给 %1 的邮件</translation>
    </message>
    <message>
        <source>Mail from %1 to other Teams</source>
        <translation>%1 发给其他团队的邮件</translation>
    </message>
    <message>
        <source>Mail from %1 to %2</source>
        <translation>%1 发给 %2 的邮件</translation>
    </message>
    <message>
        <source>%1 is blocked. Choose a posture to add the edge.</source>
        <translation>%1会被拦截。选择放行方式即可添加连线。</translation>
    </message>
    <message>
        <source>%1 passes at once.</source>
        <translation>%1会立即放行。</translation>
    </message>
    <message>
        <source>%1 waits until you approve it.</source>
        <translation>%1会等待你批准。</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Sheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::SlotPanel</name>
    <message>
        <source>Agent template</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理强度</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认：%1</translation>
    </message>
    <message>
        <source>Default: chosen at spawn</source>
        <translation>默认：生成时选择</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::SpawnPage</name>
    <message>
        <source>New Team</source>
        <translation>新建团队</translation>
    </message>
    <message>
        <source>Add to a Team</source>
        <translation>添加到团队</translation>
    </message>
    <message>
        <source>Checkout</source>
        <translation>结账系统</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Each Agent template&apos;s own</source>
        <translation>沿用各智能体模板的设置</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>团队名称</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Model, where a slot names none</source>
        <translation>模型（用于未指定模型的席位）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Name the Team to see what will be made.</source>
        <translation>为团队命名后，即可看到将创建的内容。</translation>
    </message>
    <message>
        <source>There is no Team to add to.</source>
        <translation>没有可加入的团队。</translation>
    </message>
    <message>
        <source>Revision %1 makes the Team “%2” with %3 and %4.</source>
        <translation>修订版 %1 将创建团队“%2”，包含 %3和 %4。</translation>
    </message>
    <message>
        <source>Revision %1 adds %3 and %4 to the Team “%2”.</source>
        <translation>修订版 %1 将向团队“%2”添加 %3和 %4。</translation>
    </message>
    <message numerus="yes">
        <source>%n Agent(s)</source>
        <translation>
            <numerusform>%n 个智能体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n 条连线</numerusform>
        </translation>
    </message>
    <message>
        <source>No edge joins them to its present members.</source>
        <translation>它们与现有成员之间没有连线。</translation>
    </message>
    <message>
        <source>%1 (approval)</source>
        <translation>%1（需审批）</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Writes to %1. Hears from %2.</source>
        <translation>可发给：%1。可接收自：%2。</translation>
    </message>
    <message>
        <source>Spawning…</source>
        <translation>正在生成…</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Toolbar</name>
    <message>
        <source>Graph</source>
        <translation>关系图</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>自动排列</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::WarningsPanel</name>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>None. Everyone can be reached and can reply, and nothing crosses to or from the outside unchecked.</source>
        <translation>无。所有成员都能收到消息并回复，与外部的往来也都经过审批。</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>%1 → %2 has no approval</source>
        <translation>%1 → %2 未设审批</translation>
    </message>
    <message>
        <source>Nobody can reach %1</source>
        <translation>谁都无法联系 %1</translation>
    </message>
    <message>
        <source>No path leads to it from you or the outside.</source>
        <translation>从你或外部都没有通向它的路径。</translation>
    </message>
    <message>
        <source>%1 cannot reply to %2</source>
        <translation>%1 无法回复 %2</translation>
    </message>
    <message>
        <source>There is no edge in that direction.</source>
        <translation>该方向没有连线。</translation>
    </message>
    <message>
        <source>Mail from other Teams wakes it unchecked.</source>
        <translation>其他团队的邮件无需审批就能唤醒它。</translation>
    </message>
    <message>
        <source>Its mail leaves the Team unchecked.</source>
        <translation>它的邮件无需审批就能发往团队之外。</translation>
    </message>
    <message>
        <source>Require approval</source>
        <translation>需要审批</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Words</name>
    <message>
        <source>Import a Team Template</source>
        <translation>导入团队模板</translation>
    </message>
    <message>
        <source>It makes the new Team Template “%1”.</source>
        <translation>将创建新的团队模板“%1”。</translation>
    </message>
    <message>
        <source>It becomes revision %1 of “%2”.</source>
        <translation>将成为“%2”的修订版 %1。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>JSON files (*.json);;All files (*)</source>
        <translation>JSON 文件 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 is no plain file of at most 4 MiB. Choose one that Bazilion exported.</source>
        <translation>%1 不是普通文件，或超过 4 MiB。请选择由 Bazilion 导出的文件。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Choose another file.</source>
        <translation>无法读取 %1：%2。请选择其他文件。</translation>
    </message>
    <message>
        <source>Changed from %1 to %2</source>
        <translation>从“%1”改为“%2”</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>已添加：%1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>已移除：%1</translation>
    </message>
    <message>
        <source>No edge</source>
        <translation>无连线</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Approval required</source>
        <translation>需要审批</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>已允许</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已拦截</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂扣</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>添加 %1 项</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>更改 %1 项</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>移除 %1 项</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>没有差异</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>还有 %1 项…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of a roster</comment>
        <translation>顺序</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The desktop app of Bazilion.</source>
        <translation>Bazilion 桌面应用。</translation>
    </message>
    <message>
        <source>Start in the tray, without a window.</source>
        <translation>在托盘中启动，不显示窗口。</translation>
    </message>
    <message>
        <source>The page to open, such as /agents/coder or /approvals.</source>
        <translation>要打开的页面，例如 /agents/coder 或 /approvals。</translation>
    </message>
</context>
</TS>
